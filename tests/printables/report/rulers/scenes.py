"""Short campaigns with something to tell."""

ASH, BRACK = "ashmoor", "brackwater"


def make_treaty(play, title="The Peace", text="No war.", public=True):
    """From an Action phase to that of two turns later, when it is in force."""
    play.enrich(ASH)
    draft = play.draft_treaty(realm=ASH, to=BRACK, title=title, text=text, public=public)
    play.go_to("action").reply(realm=BRACK, letter=str(draft), accepts=True, text=text)
    play.go_to("action")


def besiege(play, location, attack, defence, realm=ASH, name=None, **ruling):
    """From an Action phase to the next, with these dice."""
    play.enrich(realm)
    army = str(play.grant_army(realm=realm, region=realm, might=len(attack), name=name))
    play.issue_orders(realm=realm, army=army, errand="besiege", location=location)
    play.go_to("warfare", turn=play.state.turn + 1).roll_conflict(attack=attack, defence=defence)
    play.confirm_result(**ruling)
    play.go_to("action")


def type_everywhere(play, words):
    """A campaign in which these words are typed wherever a report might repeat them."""
    play.change_realm(realm=ASH, name=words, ruler=words)
    play.rename_region(region="greywood", name=words)
    play.go_to("action").enrich(ASH)
    play.announce(text=words)
    play.establish_settlement(realm=ASH, location="ashmoor-west", name=words)
    play.send_agent(realm=ASH, region="greywood", mission=words)
    play.transfer(from_="bank", to=ASH, resource="food", amount=1, reason=words)
    make_treaty(play, words, words)
    besiege(play, "brackwater-north", [6, 6, 1], [2], name=words)
    besiege(play, "greywood-west", [5, 5], [5])
    for quarter in "north", "east", "south":
        play.hand_over_location(location=f"greywood-{quarter}", to="corrin")
    for quarter in "north", "west":
        play.hand_over_location(location=f"highfell-{quarter}", to="corrin")
    play.say_done(realm=ASH)
    play.next_phase(override=words)
    play.end_campaign(winner=ASH, text=words)
