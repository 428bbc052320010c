#!/usr/bin/env bash
#SBATCH --job-name=queens
#SBATCH --cpus-per-task=1
#SBATCH --mem-per-cpu=3G
#SBATCH --requeue
#
# Counts the solutions for N queens in PARTS parts, one for each task of a Slurm job array:
#   sbatch --array=1-50 count.sbatch 20 50    all parts
#   sbatch --array=7 count.sbatch 20 50       a part that was killed or timed out; it goes on where it was
#   qk sum queens-20/part-*
# The folder queens-N is made where you call sbatch, which all nodes must see. Further arguments go to qk.
set -euo pipefail

usage="usage: sbatch --array=1-PARTS count.sbatch N PARTS"
n=${1:?$usage}
parts=${2:?$usage}
part=${SLURM_ARRAY_TASK_ID:?$usage}

mkdir -p "queens-$n"
exec qk queens count "$n" --part "$part/$parts" --state "queens-$n/part-$part" \
  --threads "${SLURM_CPUS_PER_TASK:-1}" "${@:3}"
