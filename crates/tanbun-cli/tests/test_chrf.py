"""The chrF example. `cat` is the translator, so the reference decides which side is right."""

import json
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest


def chrf(source, reference, *rest, encoding="utf-8"):
    Path("source").write_text(source, encoding=encoding)
    Path("reference").write_text(reference, encoding="utf-8")
    command = [sys.executable, "crates/tanbun-cli/examples/chrf.py", "source", "reference", *rest]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


@pytest.fixture
def deepl():
    """The options for a mock that translates nothing, and the requests that it gets."""
    requests = []

    class Echo(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            requests.append(request)
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps({"translations": [{"text": text} for text in request["text"]]}).encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Echo) as server:
        Thread(target=server.serve_forever).start()
        yield ["--service", "deepl", "--to", "en", "--url", f"http://127.0.0.1:{server.server_port}"], requests
        server.shutdown()


def test_a_gain_is_significant(news):
    report = chrf(news * 20, news.replace("決定し、", "決定した。政府は") * 20, "--", "cat").stdout
    assert "20 of 80 lines changed" in report
    assert "chrF with tanbun    100.00" in report
    assert "difference +" in report and "p = 0.001" in report


def test_a_loss_shows_as_one(news):
    report = chrf(news * 20, news * 20, "--", "cat").stdout
    assert "chrF without tanbun 100.00" in report and "difference -" in report


def test_a_few_lines_are_not_tested(news):
    report = chrf(news, news, "--", "cat").stdout
    assert "not tested" in report and "p =" not in report and "±" not in report


def test_the_encoding_is_the_sources_and_the_joiner_the_translators(news):
    reference = news.replace("決定し、", "決定した。|政府は")
    report = chrf(news, reference, "--encoding", "shift_jis", "--joiner", "|", "--", "cat", encoding="shift_jis").stdout
    assert "chrF with tanbun    100.00" in report


def test_a_service_gets_only_the_changed_lines(news, deepl):
    options, requests = deepl
    assert "chrF without tanbun 100.00" in chrf(news, news, *options).stdout
    assert [len(request["text"]) for request in requests] == [1, 2]


def test_a_changed_line_keeps_its_own_context(news, deepl):
    options, requests = deepl
    long = news.splitlines()[2]
    text = f"雨だ。\n{long}\n"
    assert "chrF without tanbun 100.00" in chrf(text, text, *options, "--context", "1").stdout
    assert [request["context"] for request in requests if request["text"] == [long]] == ["雨だ。"]


def test_options_reach_tanbun(news):
    assert chrf(news, news, "--min-length", "999", "--", "cat").stdout == "0 of 4 lines changed\n"


def test_files_that_are_not_parallel_are_refused(news):
    done = chrf(news, news * 2, "--", "cat")
    assert (done.returncode, done.stderr) == (1, "source has 4 lines, but reference has 8\n")
