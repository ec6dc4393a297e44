from io import BytesIO
from zipfile import ZipFile

from tests.app.client import NEWS, START

TREATY = {"type": "record_agreement", "parties": ["urr", "elves"], "text": "Mice for Zoë"}
WALK_IN = {"type": "add_walk_in", "name": "Zoë"}


def test_a_folder_with_no_game_is_refused_and_nothing_is_made(urr, tmp_path):
    message, _ = urr("report", "--data", tmp_path / "none", "--out", tmp_path / "out")
    assert "There is no game in" in message
    assert list(tmp_path.iterdir()) == []


def test_the_command_reads_a_running_game_and_leaves_no_older_secrets_behind(
    urr, api, game_folder, tmp_path
):
    seq, out = api.do(START, NEWS, TREATY), tmp_path / "out"
    arguments = "report", "--data", game_folder.path, "--out", out
    assert urr(*arguments, "--secrets")[0] == 0
    assert "Mice" in (out / "treaties.csv").read_text(encoding="utf-8")
    assert (out / "ledger.csv").exists()
    (out / "mine.csv").touch()

    status, printed = urr(*arguments)

    assert (status, api.state()["seq"]) == (0, seq)
    assert "only what is public" in printed
    assert "Lunch is served" in (out / "index.html").read_text(encoding="utf-8")
    assert not any(b"Mice" in path.read_bytes() for path in out.iterdir())
    assert not (out / "ledger.csv").exists()
    assert (out / "mine.csv").exists()


def test_a_folder_that_cannot_be_written_is_named(urr, game_folder, tmp_path):
    (tmp_path / "taken").touch()
    message, _ = urr("report", "--data", game_folder.path, "--out", tmp_path / "taken")
    assert "taken is a file. --out needs a folder." in message


def test_the_game_umpire_reads_the_page_or_downloads_the_zip_with_what_he_asks_for(api):
    api.do(START, WALK_IN, TREATY)
    page = api.read("/api/report.html")
    assert page.headers["content-disposition"] == 'inline; filename="report.html"'
    assert "Mice" not in page.text
    assert "Mice for Zoë" in api.read("/api/report.html?secrets=true").text
    with ZipFile(BytesIO(api.read("/api/report.zip?secrets=true&names=false").content)) as files:
        assert all(b"[left out]" in files.read(n) for n in ("index.html", "treaties.csv"))


def test_the_choice_and_the_ticks_are_kept_and_the_two_files_are_named_apart(
    urr, api, game_folder, tmp_path
):
    walk_in = api.do(START, WALK_IN)
    api.do({"type": "undo", "target": walk_in}, TREATY, NEWS)

    def choose(**change):
        return api.post("/api/publishing", json=change, headers=api.bearer("game"))

    assert api.read("/api/publishing").json()["typed"] == [
        {"text": "Mice for Zoë", "typed_in": "Record an agreement"},
        {"text": "Lunch is served", "typed_in": "Announce"},
    ]
    choose(names=False, tick=["Lunch is served", "Mice for Zoë"])
    assert choose(untick=["Mice for Zoë"]).json() == {"names": False, "ticked": ["Lunch is served"]}

    page = api.read("/api/report.html?secrets=true")
    urr("report", "--data", game_folder.path, "--out", tmp_path / "out", "--secrets", "--no-names")
    assert page.headers["content-disposition"] == 'inline; filename="report-for-publishing.html"'
    assert (tmp_path / "out" / "index.html").read_bytes() == page.content
    assert ("Lunch is served" in page.text, "Zoë" in page.text) == (True, False)
    assert choose(names="no").status_code == 422


def test_nobody_else_gets_a_report(untouched):
    for path in "/api/report.html", "/api/report.zip", "/api/publishing":
        assert untouched.read(path, by=None).status_code == 401
        for station in "umpire", "table-1", "team-urr", "hall":
            assert untouched.read(path, by=station).status_code == 403
    assert untouched.read("/api/report.html?secrets=perhaps").status_code == 422
