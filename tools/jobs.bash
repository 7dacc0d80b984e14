# Runs commands in the background, `$jobs` at a time. For scripts to source.
running=0
failures=0

await_job() {
    wait -n || failures=$((failures + 1))
    running=$((running - 1))
}

start_job() {
    ((running < ${jobs:?})) || await_job
    "$@" &
    running=$((running + 1))
}

# Fails if any job has.
finish_jobs() {
    while ((running > 0)); do
        await_job
    done
    ((failures == 0))
}
