#include "forms/paper/print_queue.h"

#ifdef Q_OS_UNIX

#include "app/report/printed_log.h"
#include "app/text/speech.h"

#include <QDeadlineTimer>
#include <QThread>

#include <cups/cups.h>
#include <sys/socket.h>

#include <array>
#include <memory>

namespace brevet {
namespace {

using IppMessage = std::unique_ptr<ipp_t, decltype(&ippDelete)>;

/// One job's dealings with the print service.
class CupsJob {
public:
    explicit CupsJob(const QString& printer)
        // What follows a slash names a set of options, not a queue.
        : name_(literal(printer)), queue_(printer.section('/', 0, 0).toUtf8()) {
        constexpr int mostSeconds = 10;
        // Left to itself, the library would ask for a password on a terminal that nobody sees.
        cupsSetPasswordCB2([](const char*, http_t*, const char*, const char*, void*) -> const char* { return nullptr; },
                           nullptr);
        server_.reset(httpConnect2(cupsServer(), ippPort(), nullptr, AF_UNSPEC, cupsEncryption(), 1, 1000 * mostSeconds,
                                   nullptr));
        if (!server_) {
            throw Refusal(phrase("The print service does not answer, so nothing was sent."));
        }
        httpSetTimeout(server_.get(), mostSeconds, nullptr, nullptr);
    }

    void handOver(const QueuedJob& job) {
        const auto title = job.title.toUtf8();
        cups_option_t* options = nullptr;
        int count = 0;
        for (const auto& [name, value] : job.options.asKeyValueRange()) {
            count = cupsAddOption(name.toUtf8().constData(), value.toUtf8().constData(), count, &options);
        }
        id_ = cupsCreateJob(server_.get(), queue_.constData(), title.constData(), count, options);
        cupsFreeOptions(count, options);
        if (id_ == 0) {
            throw rejection();
        }
        if (cupsStartDocument(server_.get(), queue_.constData(), id_, title.constData(), CUPS_FORMAT_PDF, 1) ==
            HTTP_STATUS_CONTINUE) {
            cupsWriteRequestData(server_.get(), job.pdf.constData(), static_cast<std::size_t>(job.pdf.size()));
        }
        if (cupsFinishDocument(server_.get(), queue_.constData()) >= IPP_STATUS_REDIRECTION_OTHER_SITE) {
            const auto why = rejection().reason;
            withdraw();
            throw Refusal(why);
        }
    }

    Delivery follow(std::chrono::milliseconds patience, const std::stop_token& stop) {
        constexpr std::chrono::milliseconds betweenLooks(100);
        const QDeadlineTimer deadline(patience);
        while (true) {
            const auto answer = ask(IPP_OP_GET_JOB_ATTRIBUTES, {"job-state", "job-printer-state-message"});
            const int state = numberIn(answer, "job-state");
            if (state == IPP_JSTATE_COMPLETED) {
                return stop.stop_requested() ? throw Refusal(tooLate())
                                             : Delivery{about(phrase("{printer} has taken all the pages."))};
            }
            if (state == IPP_JSTATE_STOPPED || state == IPP_JSTATE_CANCELED || state == IPP_JSTATE_ABORTED) {
                throw Refusal(bothSaid(about(phrase("{printer} did not finish the job.")),
                                       textIn(answer, "job-printer-state-message")));
            }
            if (stop.stop_requested()) {
                throw Refusal(withdraw()
                                  ? about(phrase("Cancelled. Pages that {printer} already has may still come out."))
                                  : tooLate());
            }
            if (deadline.hasExpired()) {
                return unfinished(state);
            }
            QThread::msleep(betweenLooks.count());
        }
    }

private:
    [[nodiscard]] Message about(Message words) const { return std::move(words).with("printer", name_); }
    [[nodiscard]] Message tooLate() const {
        return about(phrase("The job could not be taken back. Stop it at {printer} itself."));
    }
    [[nodiscard]] Refusal rejection() const {
        return Refusal(
            bothSaid(about(phrase("{printer} refused the job.")), literal(QString::fromUtf8(cupsLastErrorString()))));
    }

    bool withdraw() {
        return cupsCancelJob2(server_.get(), queue_.constData(), id_, 0) < IPP_STATUS_REDIRECTION_OTHER_SITE;
    }

    Delivery unfinished(int state) {
        const auto printer = ask(IPP_OP_GET_PRINTER_ATTRIBUTES, {"printer-state", "printer-state-message"});
        const auto remark = textIn(printer, "printer-state-message");
        if (numberIn(printer, "printer-state") == IPP_PSTATE_STOPPED) {
            return {bothSaid(about(phrase("{printer} is stopped. The job waits in its queue.")), remark), true};
        }
        if (state == IPP_JSTATE_HELD) {
            return {bothSaid(about(phrase("The job is on hold in the queue of {printer}.")), remark), true};
        }
        return {bothSaid(about(phrase("The job is in the queue of {printer}.")), remark)};
    }

    IppMessage ask(ipp_op_t question, const std::array<const char*, 2>& wanted) {
        std::array<char, HTTP_MAX_URI> address{};
        httpAssembleURIf(HTTP_URI_CODING_ALL, address.data(), address.size(), "ipp", nullptr, "localhost", ippPort(),
                         "/printers/%s", queue_.constData());
        auto* request = ippNewRequest(question);
        ippAddString(request, IPP_TAG_OPERATION, IPP_TAG_URI, "printer-uri", nullptr, address.data());
        if (question == IPP_OP_GET_JOB_ATTRIBUTES) {
            ippAddInteger(request, IPP_TAG_OPERATION, IPP_TAG_INTEGER, "job-id", id_);
        }
        ippAddString(request, IPP_TAG_OPERATION, IPP_TAG_NAME, "requesting-user-name", nullptr, cupsUser());
        ippAddStrings(request, IPP_TAG_OPERATION, IPP_TAG_KEYWORD, "requested-attributes",
                      static_cast<int>(wanted.size()), nullptr, wanted.data());
        return {cupsDoRequest(server_.get(), request, "/"), ippDelete};
    }
    /// These two give 0 and nothing where there is no answer.
    static int numberIn(const IppMessage& answer, const char* name) {
        return ippGetInteger(ippFindAttribute(answer.get(), name, IPP_TAG_ENUM), 0);
    }
    static Message textIn(const IppMessage& answer, const char* name) {
        return literal(QString::fromUtf8(ippGetString(ippFindAttribute(answer.get(), name, IPP_TAG_TEXT), 0, nullptr)));
    }

    Message name_;
    QByteArray queue_;
    std::unique_ptr<http_t, decltype(&httpClose)> server_{nullptr, httpClose};
    int id_ = 0;
};

} // namespace

Delivery submit(const QueuedJob& job, const JobProgress& progress) {
    CupsJob dealings(job.printer);
    progress.reach(0, 1);
    dealings.handOver(job);
    return dealings.follow(job.patience, progress.stopToken());
}

} // namespace brevet

#endif
