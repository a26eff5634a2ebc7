// A computer for controllers that works only when a test says so, and counts slices in place of time.

export function manualComputer({ Engine }, slices = 300) {
  const [jobs, engines] = [new Set(), []]
  const end = (job) => {
    if (!jobs.delete(job)) return
    job.task.free()
    engines.push(job.engine)
  }
  return {
    jobs,
    start(kind, game, options, handlers) {
      const engine = engines.pop() ?? new Engine()
      const job = { kind, engine, task: engine.start(kind, game, { ...options, millis: 1e9 }), ...handlers }
      jobs.add(job)
      return { stop: () => end(job) }
    },
    /** Runs every job, with those that they start, to its end or until `isEnough` says so. */
    work(isEnough = () => false) {
      for (const job of jobs) {
        for (let count = 0, last = null; count < slices && !job.task.run(0); count += 1) {
          const progress = job.task.progress()
          if (progress !== last) job.onProgress?.(progress)
          last = progress
          if (isEnough()) return
        }
        const result = job.task.finish()
        end(job)
        job.onDone(result)
      }
    },
    fail() {
      for (const job of [...jobs]) {
        end(job)
        job.onError(new Error('no engine'))
      }
    },
  }
}
