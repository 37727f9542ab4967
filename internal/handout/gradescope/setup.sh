#!/usr/bin/env bash
# Gradescope bunu imajı kurarken bir kez çalıştırır. Ağ isteyen her iş burada biter.
set -euo pipefail
base=${AUTOGRADER_DIR:-/autograder}
. "$base/source/ortam.sh"

if ! [[ $(go env GOVERSION 2>/dev/null) =~ ^go1\.([0-9]+) ]] || ((BASH_REMATCH[1] < 26)); then
	if ! command -v curl >/dev/null; then
		apt-get update
		apt-get install -y ca-certificates curl
	fi
	curl -fsSL --retry 3 -o "$base/go.tar.gz" "https://go.dev/dl/$release.linux-$(dpkg --print-architecture).tar.gz"
	tar -xzf "$base/go.tar.gz" -C "$base"
	rm "$base/go.tar.gz"
	hash -r
fi

go -C "$base/source/kurs" build -buildvcs=false -o "$base/defter" ./cmd/defter

# Boş bir teslimi puanlamak kütüphaneleri indirir, derleme önbelleğini doldurur
# ve bozuk bir testi ilk öğrenciden önce ortaya çıkarır.
trial=$(mktemp -d)
trap 'rm -rf "$trial"' EXIT
mkdir "$trial/deneme"
echo deneme >"$trial/deneme/not.txt"
grade "$trial/deneme" "$trial/sonuc.json"
