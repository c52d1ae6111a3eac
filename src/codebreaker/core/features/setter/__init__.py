"""Setting a code for someone else."""
