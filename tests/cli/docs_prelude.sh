# shellcheck shell=bash
# Put before a page's commands by docs_test.cpp. It keeps them to servers of the test's own: $ARCHIVE, $DATABASE and a
# free port.
set -euo pipefail
export no_proxy='*'
server='' url=''
trap '[[ -z $server ]] || { kill "$server"; wait "$server"; }' EXIT

heel() {
    set -- "${@/#postgresql:*/$DATABASE}"
    case $* in
    serve*)
        "$HEEL" "$@" --listen 127.0.0.1:0 >listening &
        server=$!
        until url=$(grep -so 'http://.*' listening); do
            kill -0 "$server"
            sleep 0.05
        done
        ;;
    'cache fetch'* | 'cache list'*) "$HEEL" "$@" --archive-url "$ARCHIVE" ;;
    health*) "$HEEL" health --url "${url:?no world is being served}" ;;
    reload*) "$HEEL" reload --url "${url:?no world is being served}" ;;
    admin*) "$HEEL" "$@" --url "${url:?no world is being served}" ;;
    # Status 1 is a finding, which some of the examples are there to show.
    *) "$HEEL" "$@" || (($? == 1)) ;;
    esac
}

curl() { command curl "${@/http:\/\/127.0.0.1:7337/${url:?no world is being served}}"; }
java() { command java "${@/http:\/\/127.0.0.1:7337/${url:?no world is being served}}"; }
node() { command node "${@/http:\/\/127.0.0.1:7337/${url:?no world is being served}}"; }

heel cache sample sample-cache
set -x
