from printables.report.replay_frames import replay_frames


def test_each_drawing_is_rebuilt_from_its_changes_and_a_shared_line_is_kept_once():
    drawings = ["sea\nwall\nflag", "sea\nbreach\ntoken\nflag", "sea\nflag\nfire", "sea"]
    changes, lines = replay_frames(drawings), []
    for drawing, splices in zip(drawings, changes, strict=True):
        for at, gone, added in splices:
            lines[at : at + gone] = added
        assert lines == drawing.split("\n")
    assert str(changes).count("sea") == 1
