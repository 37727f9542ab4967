# setup.sh ile run_autograder'ın ortak ayarları. Son iki satırı `defter dagit` yazar.
export PATH="$base/go/bin:$PATH:/usr/local/go/bin"
export GOCACHE="${GOCACHE:-$base/onbellek}" GOMODCACHE="${GOMODCACHE:-$base/moduller}"
export GOTOOLCHAIN=local GOWORK=

# grade KLASÖR DOSYA, tek bir teslimi puanlar.
grade() {
	(cd "$base/source/kurs" && "$base/defter" puanla -tohum "$seed" -gradescope "$2" "$1")
}

