#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

#include <cups/cups.h>

#include <functional>
#include <thread>

namespace brevet::tests {

/// A print service with the one queue Club, on the loopback interface, to which this thread's calls of CUPS go while it
/// lives.
class PrintServer {
public:
    struct Conduct {
        /// The request that it refuses, if any.
        ipp_op_t refuses = IPP_OP_CUPS_NONE;
        ipp_jstate_t jobState = IPP_JSTATE_COMPLETED;
        ipp_pstate_t printerState = IPP_PSTATE_IDLE;
        /// Runs on the server's thread once a document is in.
        std::function<void()> onDocument = [] {};
    };
    struct Heard {
        QMap<QString, QString> attributes;
        QByteArray document;
        bool cancelled = false;
    };

    explicit PrintServer(Conduct conduct);
    ~PrintServer();
    PrintServer(const PrintServer&) = delete;
    PrintServer& operator=(const PrintServer&) = delete;

    /// Stops the server, whose port then refuses connections.
    Heard finish();

private:
    void serve(const std::stop_token& stop);
    bool answer(http_t* client);
    ipp_t* replyTo(ipp_t* request, const QByteArray& document);

    Conduct conduct_;
    Heard heard_;
    QByteArray address_;
    int listener_ = -1;
    std::jthread thread_;
};

} // namespace brevet::tests
