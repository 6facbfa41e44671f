#pragma once

#include <QString>

namespace stonecell::backgammon {

/// A number with just the digits that it was printed with, so that none is invented or lost.
struct Decimal
{
    int units = 0; ///< of its last place
    int places = 0;
    bool isPercent = false;

    /// A regular expression for what read() takes, with a point or a comma.
    static QString pattern();
    static Decimal read(const QString &text);

    double value() const;
    /// As large as rounding can make the difference between two such numbers seem.
    double tolerance() const;
    /// A probability, in percent.
    Decimal asPercent() const;
    /// To as many places as this has.
    Decimal minus(const Decimal &other) const;

    QString digits() const;
    /// With its percent sign, or else as an equity is written: always with a sign.
    QString text() const;
    QString signedText() const;

    bool operator==(const Decimal &) const = default;
};

} // namespace stonecell::backgammon
