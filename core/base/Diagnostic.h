#pragma once

#include "core/base/Strings.h"

#include <QList>
#include <tl/expected.hpp>

#include <functional>

namespace stonecell {

/// A place in a text, counted from 1. Line 0 stands for the file as a whole.
struct Location
{
    int line = 0;
    int column = 0;

    bool operator==(const Location &) const = default;
};

/// The cause of an error or a warning, and where it lies.
struct Diagnostic
{
    QString message;
    Location location;
    QString file; ///< Set only when the fault is not in the input itself: a theme's, say.

    /// "file:line:column: error: cause"
    QString asError(const QString &inputName) const;
    QString asWarning(const QString &inputName) const;
    /// For a window that already shows which input is meant: "Line 3, column 2: cause."
    QString asSentence() const;
};

template<typename T>
using Result = tl::expected<T, Diagnostic>;

inline tl::unexpected<Diagnostic> failure(const QString &message, Location location = {})
{
    return tl::unexpected(Diagnostic{message, location});
}

/// Passes on the error of a result of another type.
template<typename T>
tl::unexpected<Diagnostic> failure(const Result<T> &failed)
{
    return tl::unexpected(failed.error());
}

/// The error of a job that has caught std::bad_alloc.
tl::unexpected<Diagnostic> outOfMemory();

/// What a reader or writer repaired or left out. Past a limit it only says that there is more.
class Warnings
{
public:
    /// Something was left out, changed or guessed.
    void add(const QString &message, Location location = {});
    void add(const QList<Diagnostic> &others);
    /// Something is odd, but all of it is kept.
    void remark(const QString &message, Location location = {});
    /// Something was left out because the user asked for a part, which needs no words.
    void noteChosenLoss() { m_tellOfLoss = true; }
    /// Whether anything but remarks has come.
    bool tellOfLoss() const { return m_tellOfLoss; }
    /// Takes over those of a part of the input, each at the place in the whole that the function gives it.
    void adopt(const Warnings &others, const std::function<Location(Location)> &placeOf);
    const QList<Diagnostic> &list() const { return m_list; }
    bool isEmpty() const { return m_list.isEmpty(); }
    /// Lets a reader skip the work of locating a warning that would be dropped.
    bool isFull() const;

private:
    void append(const Diagnostic &warning);

    QList<Diagnostic> m_list;
    bool m_tellOfLoss = false;
};

/// The line and column of an offset. LF, CR and CRLF each end one line.
Location locate(QStringView text, qsizetype offset);
Location locate(QByteArrayView utf8, qsizetype offset);

/// locate() for many offsets in one text. Each costs only the way from the one before.
class Locator
{
public:
    explicit Locator(QStringView text) : m_text(text) {}

    Location at(qsizetype offset);

private:
    QStringView m_text;
    qsizetype m_offset = 0;
    Location m_location{1, 1};
};

} // namespace stonecell
