#include "tests/support/window/print_server.h"

#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <vector>

namespace brevet::tests {

PrintServer::PrintServer(Conduct conduct) : conduct_(std::move(conduct)), listener_(socket(AF_INET, SOCK_STREAM, 0)) {
    http_addr_t address{};
    address.ipv4.sin_family = AF_INET;
    address.ipv4.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    socklen_t size = sizeof address.ipv4;
    if (bind(listener_, &address.addr, size) != 0 || listen(listener_, 4) != 0 ||
        getsockname(listener_, &address.addr, &size) != 0) {
        throw std::runtime_error("no port for the print server");
    }
    address_ = "127.0.0.1:" + QByteArray::number(httpAddrPort(&address));
    cupsSetServer(address_.constData());
    thread_ = std::jthread([this](const std::stop_token& stop) { serve(stop); });
}

PrintServer::~PrintServer() {
    finish();
}

PrintServer::Heard PrintServer::finish() {
    if (thread_.joinable()) {
        thread_.request_stop();
        thread_.join();
        close(listener_);
    }
    return heard_;
}

void PrintServer::serve(const std::stop_token& stop) {
    // The library opens a second connection for some of its questions.
    std::vector<http_t*> clients;
    while (!stop.stop_requested()) {
        if (pollfd waiting{listener_, POLLIN, 0}; poll(&waiting, 1, 2) > 0) {
            clients.push_back(httpAcceptConnection(listener_, 1));
        }
        std::erase_if(clients, [this](http_t* client) {
            const bool isDone = httpWait(client, 0) != 0 && !answer(client);
            if (isDone) {
                httpClose(client);
            }
            return isDone;
        });
    }
    std::ranges::for_each(clients, httpClose);
}

bool PrintServer::answer(http_t* client) {
    std::array<char, 4096> buffer{};
    auto state = HTTP_STATE_WAITING;
    while (state == HTTP_STATE_WAITING) {
        state = httpReadRequest(client, buffer.data(), buffer.size());
    }
    if (state != HTTP_STATE_POST) {
        return false;
    }
    while (httpUpdate(client) == HTTP_STATUS_CONTINUE) {
    }
    if (httpGetExpect(client) == HTTP_STATUS_CONTINUE) {
        httpWriteResponse(client, HTTP_STATUS_CONTINUE);
    }
    auto* request = ippNew();
    while (ippRead(client, request) > IPP_STATE_ERROR && ippGetState(request) != IPP_STATE_DATA) {
    }
    QByteArray document;
    for (ssize_t count = 1; count > 0 && httpGetState(client) == HTTP_STATE_POST_RECV;) {
        count = httpRead2(client, buffer.data(), buffer.size());
        document.append(buffer.data(), std::max<ssize_t>(count, 0));
    }
    auto* reply = replyTo(request, document);
    httpClearFields(client);
    httpSetField(client, HTTP_FIELD_CONTENT_TYPE, "application/ipp");
    httpSetLength(client, ippLength(reply));
    httpWriteResponse(client, HTTP_STATUS_OK);
    ippWrite(client, reply);
    httpFlushWrite(client);
    ippDelete(request);
    ippDelete(reply);
    return true;
}

ipp_t* PrintServer::replyTo(ipp_t* request, const QByteArray& document) {
    auto* reply = ippNewResponse(request);
    const auto operation = ippGetOperation(request);
    if (operation == conduct_.refuses) {
        ippSetStatusCode(reply, IPP_STATUS_ERROR_NOT_POSSIBLE);
        ippAddString(reply, IPP_TAG_OPERATION, IPP_TAG_TEXT, "status-message", nullptr, "Not today.");
        return reply;
    }
    if (operation == IPP_OP_CREATE_JOB) {
        for (auto* each = ippFirstAttribute(request); each != nullptr; each = ippNextAttribute(request)) {
            std::array<char, 256> value{};
            ippAttributeString(each, value.data(), value.size());
            heard_.attributes[ippGetName(each)] = value.data();
        }
    } else if (operation == IPP_OP_SEND_DOCUMENT) {
        heard_.document = document;
        conduct_.onDocument();
    }
    heard_.cancelled = heard_.cancelled || operation == IPP_OP_CANCEL_JOB;
    ippAddInteger(reply, IPP_TAG_JOB, IPP_TAG_INTEGER, "job-id", 7);
    ippAddInteger(reply, IPP_TAG_JOB, IPP_TAG_ENUM, "job-state", conduct_.jobState);
    ippAddString(reply, IPP_TAG_JOB, IPP_TAG_TEXT, "job-printer-state-message", nullptr, "Filter failed.");
    ippAddString(reply, IPP_TAG_PRINTER, IPP_TAG_NAME, "printer-name", nullptr, "Club");
    ippAddString(reply, IPP_TAG_PRINTER, IPP_TAG_URI, "printer-uri-supported", nullptr,
                 QByteArray("ipp://" + address_ + "/printers/Club").constData());
    ippAddInteger(reply, IPP_TAG_PRINTER, IPP_TAG_ENUM, "printer-state", conduct_.printerState);
    return reply;
}

} // namespace brevet::tests
