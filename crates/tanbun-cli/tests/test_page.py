"""--format html, in Chromium."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")

OPTIONS = ["--min-length", "0", "--min-confidence", "0.5"]
CONTRAST = "県は新しい庁舎を建てる計画を立てていたが、資材の高騰を理由に着工を見送った。\n"


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def review(browser):
    def open_page(text, *options, name="input.txt"):
        Path(name).write_text(text, encoding="utf-8")
        options = options if "--min-length" in options else [*OPTIONS, *options]
        Path("page.html").write_bytes(subprocess.check_output(["tanbun", "--format", "html", *options, name]))
        page.goto(Path("page.html").resolve().as_uri())
        return page

    page, faults, requests = browser.new_page(), [], []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda request: requests.append(request.url))
    yield open_page
    page.close()
    assert not faults
    assert len([url for url in requests if not url.startswith("blob:")]) == 1


def numbers(page):
    return [int(text) for text in page.locator("article:visible .place").all_text_contents()]


def test_source_and_result_stand_side_by_side(review, news):
    line = news.splitlines()[2]
    row = review(news).locator("article").nth(1)
    source, result = row.locator(".source"), row.locator(".result")
    assert source.text_content() == line
    assert result.text_content() == line.replace("決定し、", "決定した。政府は")
    left, right = source.bounding_box(), result.bounding_box()
    assert left["y"] == right["y"] and left["x"] + left["width"] <= right["x"]


def test_each_edit_is_marked_with_its_confidence(review, news):
    page = review(news + CONTRAST)
    for kind, text in [("ending", "した。"), ("subject", "政府は"), ("connective", "しかし、")]:
        mark = page.locator(f"main .{kind}").first
        assert mark.text_content().endswith(text)
        assert 0.5 <= float(json.loads(mark.evaluate("it => getComputedStyle(it, '::after').content"))) <= 1
    assert page.locator("main .cut").first.text_content().endswith("し、")


def test_the_least_confident_can_come_first(review, news):
    text = news + CONTRAST + news
    page = review(text)
    least = {}
    for number, line in enumerate(
        subprocess.check_output(["tanbun", "--format", "jsonl", *OPTIONS, "input.txt"]).splitlines(), 1
    ):
        if pieces := json.loads(line)["pieces"]:
            least[number] = min((edit["confidence"] for it in pieces for edit in it.get("edits", [])), default=2)
    page.get_by_label("Least confident first").check()
    assert numbers(page) == sorted(least, key=least.get) != sorted(least)
    page.get_by_label("Least confident first").uncheck()
    page.get_by_label("Changed lines only").check()
    assert numbers(page) == [3, 5, 8]
    assert page.locator("#summary").text_content() == "3 of 7 lines changed"


def test_explain_adds_the_candidates(review, news):
    assert review(news, "--explain").locator(".candidates td").all_text_contents()[:2] == ["1", "政府"]


def test_the_users_text_stays_text(review, news):
    markup = "</main><script>document.title='x'</script><img src=x onerror=\"document.title='x'\">&amp;<!--"
    name = '"><img src=y>.txt'
    page = review(f"{markup}\n{news}", name=name)
    assert page.locator(".source").first.text_content() == page.locator(".result").first.text_content() == markup
    assert page.locator(".place").first.get_attribute("title") == name
    assert (page.title(), page.locator("img").count(), page.locator("article").count()) == ("tanbun review", 0, 4)


def download(page):
    with page.expect_download() as started:
        page.get_by_role("button", name="Download").click()
    return Path(started.value.path()).read_bytes().decode()


def test_a_cut_is_rejected_with_all_its_edits_and_taken_back(review):
    page = review(CONTRAST)
    result, split = page.locator(".result"), download(page)
    assert "しかし、県は" in split
    page.locator("main .connective").click()
    assert download(page) == CONTRAST == result.text_content() + "\n"
    assert page.locator("#summary").text_content().endswith("1 rejected")
    page.locator("main .subject").click()
    assert download(page) == split == result.text_content() + "\n"


def test_a_subject_is_rejected_alone_by_keyboard(review):
    page = review(CONTRAST)
    split = download(page)
    for key in ["Tab", "Tab", "Tab", "Enter"]:
        page.keyboard.press(key)
    assert download(page) == split.replace("しかし、県は", "しかし、")
    page.locator("main .ending").press("Space")
    assert download(page) == CONTRAST
    page.locator("main .ending").press("Space")
    assert download(page) == split.replace("しかし、県は", "しかし、")


def test_the_download_is_line_for_line_whatever_is_shown(review, news):
    text = f"\n \r\n雨\r風\0\n{news}{CONTRAST}\n雪"
    page = review(text)
    page.get_by_label("Least confident first").check()
    page.get_by_label("Changed lines only").check()
    assert download(page) == subprocess.check_output(["tanbun", *OPTIONS, "input.txt"]).decode()
    for ending in page.locator("main .ending").all():
        ending.click()
    assert download(page) == text


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("articles.csv", ["--column", "body"]),
        ("feed.jsonl", ["--field", "story.text"]),
        ("page.html", []),
        ("newsml.xml", []),
    ],
)
def test_the_download_of_a_document_is_the_document(review, name, options):
    text = Path("fixtures/documents", name).read_text(encoding="utf-8")
    page = review(text, *options, name=f"in-{name}")
    assert text != download(page) == subprocess.check_output(["tanbun", *OPTIONS, *options, f"in-{name}"]).decode()
    page.locator("main .ending").click()
    assert download(page) == text


def test_it_says_why_a_long_sentence_stayed_whole(review, news):
    page = review(f"{news}{'雨' * 70}\n", "--min-length", "60", "--min-confidence", "1")
    assert numbers(page) == [1, 3, 4, 5]
    assert [line.locator(".why").count() > 0 for line in page.locator("article").all()] == [False, True, False, True]


def test_several_files_are_named(review, news):
    page = review(news, "fixtures/news.ja")
    assert page.locator(".file").all_inner_texts() == ["fixtures/news.ja"] * 3 + ["input.txt"] * 3


@pytest.mark.parametrize("label", ["Changed lines only", "Least confident first"])
def test_a_filter_keeps_the_readers_place(review, news, label):
    page = review(news * 300)
    line = page.locator("article", has=page.get_by_text("603", exact=True))
    to_top = "it => scrollBy(0, it.getBoundingClientRect().top - document.querySelector('header').offsetHeight)"
    settled = "new Promise(done => setTimeout(() => requestAnimationFrame(done), 200))"
    # Lines take their true height only once they are in view.
    for _ in range(3):
        line.evaluate(to_top)
        page.evaluate(settled)
    top = line.bounding_box()["y"]
    for _ in range(2):
        page.get_by_label(label).dispatch_event("click")
        page.evaluate(settled)
        assert line.bounding_box()["y"] == pytest.approx(top, abs=2)


def test_boxes_ticked_while_it_loads_take_effect(browser, news):
    html = subprocess.check_output(["tanbun", "--format", "html", *OPTIONS], input=(news + CONTRAST).encode()).decode()
    tick = "<script>document.getElementById('changed').click(); document.getElementById('doubtful').click()</script>"
    page = browser.new_page()
    page.set_content(html.replace("<article", tick + "<article", 1))
    assert sorted(numbers(page)) == [3, 5]
    assert page.locator("article[data-confidence]").first.text_content() == page.locator("article").first.text_content()


def test_a_phone_shows_the_source_above_the_result(review, news):
    page = review(news, "--explain")
    page.set_viewport_size({"width": 360, "height": 700})
    source, result = (page.locator(f"article[data-confidence] .{part}").bounding_box() for part in ("source", "result"))
    assert source["y"] + source["height"] <= result["y"] and source["width"] == result["width"] > 300
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert page.locator("main del").evaluate("it => getComputedStyle(it).textDecorationLine") == "line-through"


@pytest.mark.parametrize("scripts", [True, False])
def test_only_a_finished_run_looks_complete(browser, news, scripts):
    def run(*translator):
        command = ["tanbun", "translate", "--format", "html", "--", *translator]
        return subprocess.run(command, input=news.encode(), capture_output=True).stdout.decode()

    whole = run("cat")
    for html, warning in [(whole, None), (whole.split("</main>")[0], "incomplete"), (run("sed", "1d"), "failed")]:
        page = browser.new_page(java_script_enabled=scripts)
        page.set_content(html)
        shown = page.locator(".warning:visible")
        assert shown.count() == bool(warning)
        assert not warning or warning in shown.inner_text() and shown.bounding_box()["y"] < 150
        assert page.locator("#download").is_enabled() == (scripts and not warning)
