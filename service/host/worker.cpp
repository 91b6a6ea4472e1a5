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
    : queue_(std::make_unique<Queue>()),
      thread_([this, chores = std::move(chores)](const std::stop_token& stop) { work(stop, chores); }) {}

Worker::~Worker() {
    thread_.request_stop();
    // The queue is closed from its own thread, because a chore that is still running may post a job.
    boost::asio::post(queue_->jobs, [this] { queue_->keep_open.reset(); });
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
void Worker::work(const std::stop_token& stop, const Chores& chores) {
    for (Steady::time_point due = Steady::now(); !stop.stop_requested();) {
        if (Steady::now() >= due) {
            due = chores();
        }
        if (queue_->jobs.poll_one() == 0) {
            queue_->jobs.run_one_until(due);
        }
    }
    queue_->jobs.run();
}

}  // namespace heel::host
