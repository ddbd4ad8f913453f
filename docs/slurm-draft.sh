#!/bin/bash
# Counts a corpus on a Slurm job array, then merges the counts and drafts. See reference/cluster.md.
# Usage: slurm-draft.sh CORPUS_FOLDER TERMS SHARDS OUTPUT_FOLDER [METHOD]
set -euo pipefail
export CORPUS=$1 TERMS=$2 SHARDS=$3 OUT=$4 METHOD=${5:-evidence}
mkdir -p "$OUT"

# Array indexes must be below MaxArraySize. They start at 1 here, as the shards do.
limit=$(scontrol show config | awk '$1 == "MaxArraySize" { print $3 }')
if [[ -n $limit ]] && ((SHARDS >= limit)); then
  echo "This cluster takes at most $((limit - 1)) shards (MaxArraySize is $limit)." >&2
  exit 1
fi

# Counts of an earlier run would be merged with these.
mkdir "$OUT/counts"
# A refused submission must leave nothing that blocks the next try.
trap '[[ -z ${counting:-} ]] || scancel "${counting%%;*}"; rm -r "$OUT/counts"' ERR

counting=$(sbatch --parsable --array="1-$SHARDS" --output="$OUT/count-%a.log" <<'JOB'
#!/bin/bash
#SBATCH --job-name=espalier-count --cpus-per-task=2 --mem=4G --time=2:00:00
espalier count --corpus "$CORPUS" --terms "$TERMS" --method "$METHOD" --no-cache \
  --shard "$SLURM_ARRAY_TASK_ID/$SHARDS" --threads "$SLURM_CPUS_PER_TASK" \
  -o "$OUT/counts/$SLURM_ARRAY_TASK_ID.counts"
JOB
)

# This runs even if a shard failed, so that its log says which are missing.
sbatch --dependency="afterany:${counting%%;*}" --output="$OUT/draft.log" <<'JOB'
#!/bin/bash
#SBATCH --job-name=espalier-draft --cpus-per-task=2 --mem=8G --time=1:00:00
espalier merge "$OUT"/counts/*.counts -o "$OUT/all.counts" &&
  espalier draft --counts "$OUT/all.counts" --method "$METHOD" --threads "$SLURM_CPUS_PER_TASK" -o "$OUT/draft.json"
JOB
