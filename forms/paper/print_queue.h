#pragma once

#include "app/work/background.h"

#include <QByteArray>
#include <QMap>

#include <chrono>

namespace brevet {

/// What became of a job that a printer's queue took.
struct Delivery {
    Message words;
    /// Nothing will come out until somebody sees to the printer.
    bool isStuck = false;
};

/// A finished PDF for a CUPS queue. Qt would send one too, but it drops the answer and cannot take a job back.
struct QueuedJob {
    QString printer;
    QString title;
    QByteArray pdf;
    /// As `lp -o` takes them.
    QMap<QString, QString> options;
    /// How long the job is followed. A filter that fails does so at once.
    std::chrono::milliseconds patience{3000};
};

/// Only on Unix. A job that is rejected, fails or is cancelled is a Refusal, which says whether pages may come out.
Delivery submit(const QueuedJob& job, const JobProgress& progress = {});

} // namespace brevet
