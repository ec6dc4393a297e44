#!/bin/sh
# Hands over to launch.py, on the first Python that is new enough.
for python in python3 python3.13 python3.12 python3.11 python3.14 python; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' >/dev/null 2>&1; then
        exec "$python" "$(dirname "$0")/launch.py" "$@"
    fi
done
found=$(python3 --version 2>/dev/null)
echo "Urr Console needs Python 3.11 or later, and found ${found:-none}. Install a newer one." >&2
exit 1
