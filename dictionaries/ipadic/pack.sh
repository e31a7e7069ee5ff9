#!/usr/bin/env bash
# Remakes ipadic.tar.xz and NOTICE from Debian's mecab-ipadic package.
set -euo pipefail
source=${1:-/usr/share/mecab/dic/ipadic}
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
export LC_ALL=C
for file in char.def unk.def matrix.def; do
  iconv -f EUC-JP -t UTF-8 "$source/$file" >"$work/$file"
done
# Fields 12 and 13 are readings, which tanbun never uses.
cat "$source"/*.csv | iconv -f EUC-JP -t UTF-8 | cut -d, -f1-11 >"$work/ipadic.csv"
tar -C "$work" --mtime=@0 --owner=0 --group=0 --numeric-owner --mode=644 -cf - \
  char.def ipadic.csv matrix.def unk.def | xz -9e -T1 >"$here/ipadic.tar.xz"
cp /usr/share/doc/mecab-ipadic/copyright "$here/NOTICE"
