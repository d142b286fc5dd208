"""Textract has no emulator that keeps a job running, so its replies are scripted and checked against its API model."""

from io import BytesIO

import pytest
from botocore.exceptions import ClientError, ConnectTimeoutError, EndpointConnectionError, ReadTimeoutError
from botocore.stub import ANY, Stubber
from moto import mock_aws
from pypdf import PdfReader

from firstread.aws.blobs import S3Blobs
from firstread.aws.clients import Clients
from firstread.aws.textract import TextractOcr
from firstread.domain.errors import Waiting
from testbed.pdfs import pdf

PREFIX = "legal/r1/"
DATA = pdf("one", "two", "three")
START, GET = "start_document_text_detection", "get_document_text_detection"


@pytest.fixture
def ocr(monkeypatch):
    monkeypatch.delenv("AWS_ENDPOINT_URL")  # moto answers in this process, by the default address
    with mock_aws():
        clients = Clients()
        clients.s3.create_bucket(Bucket="work")
        yield TextractOcr(S3Blobs(clients, "work"), PREFIX)


@pytest.fixture
def textract(ocr):
    with Stubber(ocr.blobs.clients.textract) as stubber:
        yield stubber
        stubber.assert_no_pending_responses()


def line(text, page=1, row=0, left=0.1, upside_down=False):
    top, right = 0.1 + row / 60, left + len(text) / 130
    corners = [(left, top), (right, top), (right, top + 0.012), (left, top + 0.012)]
    polygon = [{"X": 1 - x, "Y": 1 - y} if upside_down else {"X": x, "Y": y} for x, y in corners]
    return {"BlockType": "LINE", "Text": text, "Confidence": 99.0, "Page": page, "Geometry": {"Polygon": polygon}}


def waits(ocr):
    with pytest.raises(Waiting):
        ocr.read(DATA, [2, 3])


def started(ocr, textract):
    textract.add_response(START, {"JobId": "job"})
    waits(ocr)


def test_one_job_is_started_for_the_scanned_pages_and_its_result_is_kept(ocr, textract):
    started(ocr, textract)
    textract.add_response(GET, {"JobStatus": "IN_PROGRESS"}, {"JobId": "job"})
    waits(ocr)
    first = {"JobStatus": "SUCCEEDED", "Blocks": [{"BlockType": "PAGE"}, line("Fees.")], "NextToken": "more"}
    textract.add_response(GET, first, {"JobId": "job"})
    textract.add_response(
        GET, {"JobStatus": "SUCCEEDED", "Blocks": [line("Term.", 2)]}, {"JobId": "job", "NextToken": "more"}
    )
    assert ocr.read(DATA, [2, 3]) == {2: "Fees.", 3: "Term."}
    assert ocr.read(DATA, [2, 3]) == {2: "Fees.", 3: "Term."}

    keys = [item["Key"] for item in ocr.blobs.clients.s3.list_objects_v2(Bucket="work")["Contents"]]
    assert all(key.startswith(PREFIX) for key in keys)
    (sent,) = (PdfReader(BytesIO(ocr.blobs.get(key))) for key in keys if key.endswith(".pdf"))
    assert [page.extract_text() for page in sent.pages] == ["two", "three"]


def test_a_crash_that_loses_the_job_id_asks_for_the_same_job_again(ocr, textract):
    requests = []
    ocr.blobs.clients.textract.meta.events.register(
        "provide-client-params.*.*", lambda params, **_: requests.append(params)
    )
    started(ocr, textract)
    ocr.blobs.erase(PREFIX)
    started(ocr, textract)
    assert requests[0] == requests[1]
    assert requests[0]["ClientRequestToken"]
    assert requests[0]["OutputConfig"]["S3Prefix"].startswith(PREFIX)


def test_a_busy_service_is_waited_for_and_an_expired_job_is_started_again(ocr, textract):
    textract.add_client_error(START, "LimitExceededException")
    waits(ocr)
    started(ocr, textract)
    textract.add_client_error(GET, "InvalidJobIdException")
    waits(ocr)
    textract.add_response(
        START, {"JobId": "new"}, dict.fromkeys(["DocumentLocation", "ClientRequestToken", "OutputConfig"], ANY)
    )
    waits(ocr)


@pytest.mark.parametrize(
    ("reply", "pages"),
    [
        ({"JobStatus": "FAILED"}, {}),
        (
            {"JobStatus": "PARTIAL_SUCCESS", "Blocks": [line("Fees."), line("Half", 2)], "Warnings": [{"Pages": [2]}]},
            {2: "Fees."},
        ),
    ],
)
def test_pages_that_failed_are_left_out(ocr, textract, reply, pages):
    started(ocr, textract)
    textract.add_response(GET, reply)
    assert ocr.read(DATA, [2, 3]) == pages


def test_a_missing_right_is_an_error_and_not_an_unreadable_scan(ocr, textract):
    textract.add_client_error(START, "AccessDeniedException")
    with pytest.raises(ClientError):
        ocr.read(DATA, [2, 3])


@pytest.mark.parametrize("upside_down", [False, True])
def test_columns_that_textract_gives_row_by_row_are_put_in_order(ocr, textract, upside_down):
    columns = [[f"the {side} column has its line number {row}" for row in range(5)] for side in ("first", "other")]
    blocks = [line(columns[side][row], 1, row, 0.1 + side * 0.42, upside_down) for row in range(5) for side in (0, 1)]
    started(ocr, textract)
    textract.add_response(GET, {"JobStatus": "SUCCEEDED", "Blocks": blocks})
    assert ocr.read(DATA, [2, 3])[2] == " ".join(columns[0] + columns[1])


@pytest.mark.parametrize("error", [EndpointConnectionError, ConnectTimeoutError, ReadTimeoutError])
def test_a_service_out_of_reach_leaves_the_pages_unread_and_is_tried_again_next_time(ocr, textract, error):
    def fail(**_):
        raise error(endpoint_url="textract")

    events = ocr.blobs.clients.textract.meta.events
    events.register("provide-client-params.textract", fail)
    assert ocr.read(DATA, [1]) == {}
    events.unregister("provide-client-params.textract", fail)
    textract.add_response(START, {"JobId": "job"})
    with pytest.raises(Waiting):
        ocr.read(DATA, [1])
