"""Schemathesis, driven by our own OpenAPI document, against the application in this process."""

import os
import socket
from contextlib import suppress
from unittest import SkipTest

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis.errors import Unsatisfiable

from companion import access
from companion.library.core import Library
from companion.web.app import create_app
from tests.support.pages import add, analyse
from tests.support.product import wait_until

EXAMPLES = int(os.environ.get("KINMARK_FUZZ_EXAMPLES", 10))
CONTRACT = "status bookmarks lookup keywords search related tags/suggest annotate folders/split cfp/extract"


@pytest.fixture(scope="module")
def no_network():
    """Made-up addresses reach the fetcher. None may be looked up or connected to."""

    def refuse(*_, **__):
        raise socket.gaierror(socket.EAI_AGAIN, "No network in this test")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(socket, "getaddrinfo", refuse)
        patch.setattr(socket.socket, "connect", refuse)
        yield


@pytest.fixture(scope="module")
def served(tmp_path_factory, models, no_network):
    with Library(tmp_path_factory.mktemp("home"), models) as library:
        for number in range(12):
            add(
                library,
                str(number),
                title=f"Barn owls {number}",
                tags=["0"],
                folders=[["0"]],
                text="Owls hunt.",
            )
        analyse(library)
        app = create_app(library)
        headers = {"Authorization": f"Bearer {access.api_token(library.home)}"}
        yield app, headers, app.test_client().get("/api/v1/openapi.json", headers=headers).json
        # No job may outlive `no_network`.
        for job in library.jobs.all():
            library.jobs.stop(job.id)
        wait_until(lambda: not any(job.active for job in library.jobs.all()), 600)


def test_the_document_has_the_contract_and_describes_every_operation(served):
    *_, document = served
    assert {f"/api/v1/{path}" for path in CONTRACT.split()} <= set(document["paths"])
    assert all(operation.get("summary") for path in document["paths"].values() for operation in path.values())


@pytest.mark.parametrize("mode", schemathesis.GenerationMode, ids=lambda mode: mode.value)
def test_no_request_gives_a_server_error(served, mode):
    app, headers, document = served
    failures = {}
    for found in schemathesis.openapi.from_dict(document).get_all_operations():
        operation = found.ok()

        @settings(max_examples=EXAMPLES, suppress_health_check=list(HealthCheck), phases=[Phase.generate])
        @given(operation.as_strategy(generation_mode=mode))
        def ask(case):
            if case.call(app=app, headers=headers).status_code >= 500:
                failures[case.operation.label] = case.path_parameters, case.query, case.body

        # An operation that takes no input has no invalid input.
        with suppress(Unsatisfiable, SkipTest):
            ask()
    assert failures == {}
