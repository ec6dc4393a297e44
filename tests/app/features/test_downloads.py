"""Which documents have changed since they were downloaded."""

from dataclasses import replace

from app.console import folder
from app.features.kit import downloads, jobs, tasks
from tests.app.features.test_export import command, save

ADDRESSES = ["http://192.168.1.20:8000"]


def job_of(game):
    return jobs.Job.of(game, ADDRESSES, jobs.remembered(game))


def download(game, name):
    downloads.note(game.settings, tasks.download(job_of(game), name)[1])


def changed(game, hours_later=0):
    job = job_of(game)
    job = replace(job, inputs=replace(job.inputs, time=job.inputs.time + 3600 * hours_later))
    found = downloads.changed(job, downloads.remembered(game.settings))
    return {each.name: each.how for each in found}


def test_only_a_downloaded_document_whose_content_differs_has_changed(tmp_path):
    with folder.opened(tmp_path / "game") as game:
        for name in "briefings/urr", "briefings/elves", "join-cards", "state-of-play":
            download(game, name)
        save(game, lambda data: data["briefings"].update(urr="Hold.\n", gnomes="Dig.\n"))
    with folder.opened(tmp_path / "game") as game:
        assert changed(game, hours_later=30) == {"briefings/urr": "changed"}
        download(game, "briefings/urr")
        game.settings.set(jobs.SETTING, jobs.Choices(wifi="Hall").model_dump_json())
        assert changed(game) == {"join-cards": "changed"}
        command(game, "start_clock")
        assert "state-of-play" in changed(game)


def rename_hesk(data):
    data["realms"]["ys"] = data["realms"].pop("hesk") | {"name": "Ys"}
    for region in data["map"]["regions"].values():
        if region.get("owner") == "hesk":
            region["owner"] = "ys"


def test_the_whole_kit_counts_for_each_of_its_documents(tmp_path):
    with folder.opened(tmp_path / "game", "rulers") as game:
        downloads.note(game.settings, tasks.zipped(job_of(game))[2])
        assert not downloads.may_differ(job_of(game), downloads.remembered(game.settings))
        save(game, lambda data: data["speeds"].update(army=3))
        assert set(changed(game).values()) == {"changed"}
        assert "join-cards" not in changed(game)
        save(game, lambda data: data["speeds"].update(army=1))
        assert changed(game) == {}
        save(game, rename_hesk)
        assert changed(game).items() >= {"realms/hesk": "gone", "realms/ys": "new"}.items()
