"""The table, on DynamoDB."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from secrets import token_hex
from typing import TYPE_CHECKING, Any, cast

from botocore.exceptions import ClientError

from firstread.aws.clients import Clients, code
from firstread.domain.ports import Item

if TYPE_CHECKING:
    from mypy_boto3_dynamodb.type_defs import AttributeValueTypeDef, QueryInputTypeDef

REMEMBERED_WRITERS = 16
FIRST_PAGE_BACKWARDS = 4  # whoever reads backwards wants the newest, and a full page costs a megabyte of reads


def address(partition: str, key: str) -> dict[str, AttributeValueTypeDef]:
    return {"pk": {"S": partition}, "sk": {"S": key}}


def _item(attributes: Mapping[str, AttributeValueTypeDef]) -> Item:
    return Item(attributes["sk"]["S"], attributes["body"]["B"], int(attributes["version"]["N"]))


@dataclass(frozen=True)
class DynamoTable:
    clients: Clients
    name: str

    def get(self, partition: str, key: str) -> Item | None:
        reply = self.clients.dynamodb.get_item(TableName=self.name, Key=address(partition, key), ConsistentRead=True)
        return _item(reply["Item"]) if "Item" in reply else None

    def put(self, partition: str, key: str, value: bytes) -> None:
        self.clients.dynamodb.put_item(
            TableName=self.name, Item=address(partition, key) | {"body": {"B": value}, "version": {"N": "1"}}
        )

    def swap(self, partition: str, key: str, value: bytes, version: int) -> bool:
        # When a reply is lost boto3 sends the write again, and its condition then fails on the first one's success.
        # So the item remembers who wrote its last versions, and a writer that finds itself there has won.
        slot, writer = f"w{version % REMEMBERED_WRITERS}", token_hex(6)
        values: dict[str, AttributeValueTypeDef] = {
            ":body": {"B": value},
            ":next": {"N": str(version + 1)},
            ":writer": {"S": writer},
        }
        if version:
            values[":version"] = {"N": str(version)}
        try:
            self.clients.dynamodb.update_item(
                TableName=self.name,
                Key=address(partition, key),
                UpdateExpression="SET #body = :body, #version = :next, #slot = :writer",
                ConditionExpression="#version = :version" if version else "attribute_not_exists(pk)",
                ExpressionAttributeNames={"#body": "body", "#version": "version", "#slot": slot},
                ExpressionAttributeValues=values,
                ReturnValuesOnConditionCheckFailure="ALL_OLD",
            )
        except ClientError as error:
            if code(error) != "ConditionalCheckFailedException":
                raise
            current = cast("Mapping[str, Any]", error.response).get("Item", {})
            return bool(current.get(slot) == {"S": writer})
        return True

    def scan(self, partition: str, prefix: str = "", *, reverse: bool = False, after: str = "") -> Iterator[Item]:
        query: QueryInputTypeDef = {
            "TableName": self.name,
            "KeyConditionExpression": "pk = :pk",
            "ExpressionAttributeValues": {":pk": {"S": partition}},
            "ScanIndexForward": not reverse,
            "ConsistentRead": True,
        }
        if prefix:  # DynamoDB refuses an empty one
            query["KeyConditionExpression"] += " AND begins_with(sk, :prefix)"
            query["ExpressionAttributeValues"] = {":pk": {"S": partition}, ":prefix": {"S": prefix}}
        if after:
            query["ExclusiveStartKey"] = address(partition, after)
        if reverse:
            query["Limit"] = FIRST_PAGE_BACKWARDS
        while True:
            page = self.clients.dynamodb.query(**query)
            yield from map(_item, page["Items"])
            if "LastEvaluatedKey" not in page:
                return
            query["ExclusiveStartKey"] = page["LastEvaluatedKey"]
            query.pop("Limit", None)

    def delete(self, partition: str, key: str) -> None:
        self.clients.dynamodb.delete_item(TableName=self.name, Key=address(partition, key))
