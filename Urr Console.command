#!/bin/sh
# On a Mac, double-click this to open Home.
launch="$(dirname "$0")/scripts/launch.sh"
if [ -f "$launch" ]; then
    sh "$launch" home "$@" && exit
else
    cat >&2 <<'END'
Urr Console cannot find the files that belong beside this one.

Double-click the zip to unpack it. Then double-click "Urr Console.command" in the
new folder, and leave it in that folder.
END
fi
printf '\nPress Return to finish. ' >&2
read -r _
exit 1
