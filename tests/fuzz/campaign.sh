#!/usr/bin/env bash
# campaign.sh FUZZER FOLDER TARGET|all [LIBFUZZER FLAG...]: runs libFuzzer on each target in turn. FOLDER keeps the
# seeds, the corpus that grows from them, the logs and any findings. Seeds that are there already are used.
set -euo pipefail

here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
fuzzer=$(readlink -f "$1")
export SETPIECE_SOURCE_DIR=$here/../..
# Fontconfig never frees its tables, and recording where each block was allocated would halve the speed.
export ASAN_OPTIONS=${ASAN_OPTIONS:-detect_leaks=0:malloc_context_size=0:quarantine_size_mb=16:detect_stack_use_after_return=0:handle_abort=1}
export UBSAN_OPTIONS=${UBSAN_OPTIONS:-print_stacktrace=1}
mkdir -p "$2"
cd "$2"

targets=$3
if [[ $targets == all ]]; then
  targets=$("$fuzzer" list)
elif ! grep -qxF -- "$targets" <("$fuzzer" list); then
  echo "There is no target called \"$targets\". There are: all $("$fuzzer" list | xargs)" >&2
  exit 2
fi
status=0
for target in $targets; do
  [[ -d seeds/$target ]] || "$fuzzer" seeds seeds "$target"
  mkdir -p "corpus/$target"
  longest=40000
  [[ $target != actions-* ]] || longest=160
  if "$fuzzer" run "$target" "seeds/$target" "corpus/$target" -dict="$here/words.dict" -max_len=$longest -timeout=60 \
    -mutate_depth=1 -print_funcs=0 -reload=0 -artifact_prefix="$target-" "${@:4}" 2>"$target.log"; then
    grep -o 'DONE .*' "$target.log" | sed 's/^DONE */  /'
  else
    grep -E '^FINDING' "$target.log" >&2 || true
    tail -n 60 "$target.log" | grep -vE '^#[0-9]|^"' >&2 || true
    echo "$target failed. Its log and the input are in $PWD; try the input with: $fuzzer replay $target FILE" >&2
    status=1
  fi
done
exit "$status"
