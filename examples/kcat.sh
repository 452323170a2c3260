#!/usr/bin/env bash
# Publish a document and print its record, with kcat alone. Usage: kcat.sh TEMPLATE ID FILE
# The template and the id go into JSON as they are, so keep them to letters, digits and hyphens.
set -eu
broker=${BROKER:-127.0.0.1:9092} prefix=${TOPIC_PREFIX:-}

printf '{"template": "%s", "id": "%s", "content": "%s"}\n' "$1" "$2" "$(base64 <"$3" | tr -d '\n')" |
  kcat -P -b "$broker" -t "${prefix}documents.submitted" -k "$2" -X message.max.bytes=12000000

for _ in $(seq 60); do
  for topic in records.validated records.review; do
    kcat -C -q -e -b "$broker" -t "$prefix$topic" | grep -F "\"key\":\"$1/$2\"" | tail -n 1 | grep -F '"state":"present"' && exit
  done
  sleep 1
done
echo "No record after a minute. Is a worker running? See fieldlore dead-letters." >&2
exit 1
