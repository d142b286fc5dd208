"""Prints whether a stack exists, after removing the empty one that a failed or declined creation leaves.

It runs on SAM's Python, which has boto3:  python stack_exists.py NAME
"""

import sys

import boto3
from botocore.exceptions import BotoCoreError, ClientError

EMPTY = ("ROLLBACK_COMPLETE", "REVIEW_IN_PROGRESS")


def exists(name: str) -> bool:
    cloudformation = boto3.client("cloudformation")
    try:
        (stack,) = cloudformation.describe_stacks(StackName=name)["Stacks"]
    except ClientError as error:
        if "does not exist" in str(error):
            return False
        raise
    if stack["StackStatus"] not in EMPTY:
        return True
    cloudformation.delete_stack(StackName=name)
    cloudformation.get_waiter("stack_delete_complete").wait(StackName=name, WaiterConfig={"Delay": 2})
    return False


if __name__ == "__main__":
    try:
        print(exists(sys.argv[1]))
    except (BotoCoreError, ClientError) as error:
        sys.exit(f"AWS would not describe the stack {sys.argv[1]}: {error}")
