#include "service/host/worker.hpp"

#include <atomic>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>

namespace heel::host {

struct Worker::Queue {
    boost::asio::io_context jobs;
    boost::asio::executor_work_guard<boost::asio::io_context::executor_type> keep_open{jobs.get_executor()};
    /// Asio's queue has no bound, so the waiting jobs are counted here.
    std::atomic<std::size_t> waiting = 0;
};

Worker::Worker(Chores chores)
    : queue_(std::make_unique<Queue>()), thread_([this, chores = std::move(chores)] { work(chores); }) {}

Worker::~Worker() {
    queue_->jobs.stop();
    thread_.join();
}

bool Worker::post(std::function<void()> job) {
    if (queue_->waiting++ >= most_jobs) {
        --queue_->waiting;
        return false;
    }
    boost::asio::post(queue_->jobs, [this, job = std::move(job)] {
        --queue_->waiting;
        job();
    });
    return true;
}

// Chores and jobs take turns, so that neither can starve the other. An Asio timer would wait behind every
// job.
void Worker::work(const Chores& chores) {
    for (Steady::time_point due = Steady::now(); !queue_->jobs.stopped();) {
        if (Steady::now() >= due) {
            due = chores();
        }
        if (queue_->jobs.poll_one() == 0) {
            queue_->jobs.run_one_until(due);
        }
    }
    // Stopping leaves accepted jobs in the queue, and each may have a caller waiting for it.
    queue_->jobs.restart();
    queue_->jobs.poll();
}

}  // namespace heel::host
