#include "app/server/listener.h"

#include "app/server/rate_limit.h"
#include "rules/core/message.h"

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>

#include <array>
#include <optional>
#include <set>
#include <thread>

namespace brevet {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using Tcp = asio::ip::tcp;
using Fault = boost::system::error_code;

constexpr auto contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
                               "base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// What all connections share. Only the listener's thread touches it.
struct Doorway {
    Listener::Handler handler;
    RateLimit rate;
    /// The client of each open connection.
    std::multiset<std::string> clients;
};

HttpReply refusedWith(http::status status) {
    return {static_cast<int>(status), R"({"error":")" + std::string(http::obsolete_reason(status)) + R"("})"};
}

class Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(Tcp::socket socket, Doorway& doorway, std::string client)
        : socket_(std::move(socket)), patience_(socket_.get_executor()), doorway_(doorway), client_(std::move(client)) {
        doorway_.clients.insert(client_);
    }

    void begin() {
        if (doorway_.clients.size() <= serverLimits::connections &&
            doorway_.clients.count(client_) <= serverLimits::connectionsPerClient) {
            return read();
        }
        // A new socket has room for these few bytes, so they need no queue.
        Fault ignored;
        fill(refusedWith(http::status::service_unavailable), false);
        http::write(socket_, response_, ignored);
        close();
    }

private:
    void close() {
        if (socket_.is_open()) {
            Fault ignored;
            ignored = socket_.close(ignored);
            patience_.cancel();
            doorway_.clients.erase(doorway_.clients.find(client_));
        }
    }

    void closeAfter(std::chrono::seconds time) {
        patience_.expires_after(time);
        patience_.async_wait([self = shared_from_this()](Fault cancelled) {
            if (!cancelled) {
                self->close();
            }
        });
    }

    void read() {
        parser_.emplace();
        parser_->header_limit(serverLimits::headerBytes);
        parser_->body_limit(serverLimits::bodyBytes);
        closeAfter(serverLimits::transfer);
        // The header comes by itself, since Beast may overlook the limit for a body that arrives together with it.
        http::async_read_header(socket_, buffer_, *parser_, [self = shared_from_this()](Fault fault, std::size_t) {
            if (fault) {
                return self->refuse(fault);
            }
            http::async_read(self->socket_, self->buffer_, *self->parser_,
                             [self](Fault later, std::size_t) { later ? self->refuse(later) : self->handOver(); });
        });
    }

    void refuse(Fault fault) {
        if (fault.category() != make_error_code(http::error::end_of_stream).category() ||
            fault == http::error::end_of_stream || fault == http::error::partial_message) {
            return close();
        }
        auto status = fault == http::error::body_limit ? http::status::payload_too_large : http::status::bad_request;
        status = fault == http::error::header_limit ? http::status::request_header_fields_too_large : status;
        write(refusedWith(status), false);
    }

    void handOver() {
        if (!doorway_.rate.admits(client_, std::chrono::steady_clock::now())) {
            return write(refusedWith(http::status::too_many_requests), false);
        }
        auto message = parser_->release();
        patience_.cancel();
        // A client that wants only one answer may have closed its own half already.
        if (message.keep_alive()) {
            noticeLeaving();
        }
        doorway_.handler({.method = std::string(message.method_string()),
                          .target = std::string(message.target()),
                          .body = std::move(message.body()),
                          .contentType = std::string(message[http::field::content_type]),
                          .host = std::string(message[http::field::host]),
                          .origin = std::string(message[http::field::origin]),
                          .languages = std::string(message[http::field::accept_language]),
                          .client = client_},
                         [self = shared_from_this(), staysOpen = message.keep_alive()](HttpReply reply) {
                             asio::post(self->patience_.get_executor(), [self, staysOpen, reply = std::move(reply)] {
                                 Fault ignored;
                                 ignored = self->socket_.cancel(ignored);
                                 self->write(reply, staysOpen);
                             });
                         });
    }

    /// A page that is reloaded while it waits for news must not keep its place among the connections.
    void noticeLeaving() {
        socket_.async_wait(Tcp::socket::wait_read, [self = shared_from_this()](Fault fault) {
            if (fault) {
                return;
            }
            self->socket_.receive(asio::buffer(self->unread_), Tcp::socket::message_peek, fault);
            if (fault && fault != asio::error::would_block) {
                self->close();
            }
        });
    }

    void fill(const HttpReply& reply, bool staysOpen) {
        response_ = {};
        response_.result(static_cast<unsigned>(reply.status));
        response_.set(http::field::content_type, reply.contentType);
        response_.set(http::field::cache_control, "no-store");
        response_.set("Content-Security-Policy", contentPolicy);
        response_.set("X-Content-Type-Options", "nosniff");
        // The address holds the seat's secret.
        response_.set("Referrer-Policy", "same-origin");
        response_.set("Cross-Origin-Resource-Policy", "same-origin");
        response_.keep_alive(staysOpen);
        response_.body() = reply.body;
        response_.prepare_payload();
    }

    void write(const HttpReply& reply, bool staysOpen) {
        if (!socket_.is_open()) {
            return;
        }
        fill(reply, staysOpen);
        closeAfter(serverLimits::transfer);
        http::async_write(socket_, response_, [self = shared_from_this(), staysOpen](Fault fault, std::size_t) {
            if (fault) {
                self->close();
            } else if (staysOpen) {
                self->read();
            } else {
                Fault ignored;
                ignored = self->socket_.shutdown(Tcp::socket::shutdown_send, ignored);
                self->closeAfter(std::chrono::seconds(1));
                self->drain();
            }
        });
    }

    /// Closing with bytes unread would reset the connection, and the client might lose the answer.
    void drain() {
        socket_.async_read_some(asio::buffer(unread_), [self = shared_from_this()](Fault fault, std::size_t) {
            fault ? self->close() : self->drain();
        });
    }

    Tcp::socket socket_;
    asio::steady_timer patience_;
    Doorway& doorway_;
    std::string client_;
    boost::beast::flat_buffer buffer_{serverLimits::headerBytes + serverLimits::bodyBytes};
    std::optional<http::request_parser<http::string_body>> parser_;
    http::response<http::string_body> response_;
    std::array<char, 4096> unread_{};
};

} // namespace

class Listener::Door {
public:
    Door(const Tcp::endpoint& where, Handler handler)
        : doorway_{std::move(handler)}, acceptor_(events_, where, mayReuseAtOnce), pause_(events_),
          port_(acceptor_.local_endpoint().port()) {
        accept();
        thread_ = std::jthread([this] { events_.run(); });
    }
    ~Door() { stop(); }

    [[nodiscard]] int port() const { return port_; }
    void stop() {
        events_.stop();
        thread_ = {};
    }

private:
    // Elsewhere a port stays barred for a minute after a restart. On Windows it does not, and reuse would let two
    // programs share it.
#ifdef _WIN32
    static constexpr bool mayReuseAtOnce = false;
#else
    static constexpr bool mayReuseAtOnce = true;
#endif

    void accept() {
        acceptor_.async_accept([this](Fault fault, Tcp::socket socket) {
            if (fault) {
                // A want of file handles would otherwise keep a core busy.
                pause_.expires_after(std::chrono::milliseconds(100));
                return pause_.async_wait([this](Fault) { accept(); });
            }
            fault = socket.set_option(Tcp::no_delay(true), fault);
            fault = socket.non_blocking(true, fault);
            if (const auto from = socket.remote_endpoint(fault); !fault) {
                std::make_shared<Connection>(std::move(socket), doorway_, from.address().to_string())->begin();
            }
            accept();
        });
    }

    Doorway doorway_;
    asio::io_context events_;
    Tcp::acceptor acceptor_;
    asio::steady_timer pause_;
    int port_;
    std::jthread thread_;
};

Listener::Listener(bool onNetwork, int port, Handler handler) {
    const auto address = onNetwork ? asio::ip::address_v4::any() : asio::ip::address_v4::loopback();
    try {
        door_ = std::make_unique<Door>(Tcp::endpoint(address, static_cast<std::uint16_t>(port)), std::move(handler));
    } catch (const boost::system::system_error&) {
        throw Refusal(phrase("Port {port} cannot be opened. Another program may be using it.")
                          .with("port", std::to_string(port)));
    }
}

Listener::~Listener() = default;

int Listener::port() const {
    return door_->port();
}

void Listener::stop() {
    door_->stop();
}

} // namespace brevet
