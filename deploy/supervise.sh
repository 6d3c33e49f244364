#!/bin/sh
# Usage: supervise.sh [--stay] COMMAND...
#
# Restarts the bot after a crash, waiting 5 s at first and up to 5 minutes, because Discord resets a
# token after 1,000 logins in a day. Status 78 means a bad setting, so it is never tried again.
# Docker and Kubernetes restart whatever exits, so with --stay this script idles after a 78.
set -u
stay='' stopping='' child='' delay=5
# While this file exists no bot is meant to be running, and a liveness probe must not kill us.
waiting=${TMPDIR:-/tmp}/oddsmith-waiting
if [ "${1:-}" = --stay ]; then
    stay=1
    shift
fi
trap 'stopping=1; [ -z "$child" ] || kill "$child" 2>/dev/null' TERM INT

run() {
    "$@" &
    child=$!
    [ -z "$stopping" ] || kill "$child"
    wait "$child"
    status=$?
    # A signal ends `wait` early, while the bot is still finishing its replies.
    if [ -n "$stopping" ] && [ "$status" -gt 128 ]; then
        while kill -0 "$child" 2>/dev/null; do wait "$child"; status=$?; done
    fi
    child=
}

pause() {
    touch "$waiting"
    [ -n "$stopping" ] || run sleep "$1"
    rm -f "$waiting"
    [ -z "$stopping" ] || exit 0
}

rm -f "$waiting"
while :; do
    started=$(date +%s)
    run "$@"
    if [ -n "$stopping" ] || [ "$status" = 0 ]; then exit "$status"; fi
    if [ "$status" = 78 ]; then
        echo "Not restarting: fix the setting named above, then start the bot again." >&2
        if [ -n "$stay" ]; then
            # A restarted container keeps its settings, and a rollout waits for a ready pod.
            echo "With Compose: docker compose up -d. With Kubernetes: kubectl delete pod" \
                "${HOSTNAME:-NAME}" >&2
        fi
        while [ -n "$stay" ]; do pause 86400; done
        exit 78
    fi
    if [ $(($(date +%s) - started)) -ge 3600 ]; then delay=5; fi
    echo "The bot exited with status $status; restarting in $delay s." >&2
    pause "$delay"
    delay=$((delay * 2 > 300 ? 300 : delay * 2))
done
