#pragma once

#include "app/table/waiting_throws.h"

#include <QJsonObject>

namespace brevet {

/// The body of a POST. Each reading refuses a value of the wrong type, and takes a missing one as empty.
class Posted {
public:
    explicit Posted(const std::string& body);

    [[nodiscard]] bool has(QStringView key) const { return object_.contains(key); }
    [[nodiscard]] std::string text(QStringView key) const;
    [[nodiscard]] bool flag(QStringView key) const;
    [[nodiscard]] int count(QStringView key) const;
    /// From "procedure", "inputs" and "calls". What is left blank is left out.
    [[nodiscard]] TypedThrow form() const;
    [[nodiscard]] Called calls() const;

private:
    [[nodiscard]] Inputs texts(QStringView key) const;

    QJsonObject object_;
};

/// The other way: what a page is to post in order to open this form.
QJsonObject openingJson(const act::Do& deed, const Called& called = {});

} // namespace brevet
