#include "core/base/Diagnostic.h"

#include "core/base/Limits.h"

namespace stonecell {
namespace {

QString format(const Diagnostic &diagnostic, const QString &inputName, const QString &severity)
{
    QString place = diagnostic.file.isEmpty() ? inputName : diagnostic.file;
    if (diagnostic.location.line > 0)
        place += u":%1:%2"_s.arg(diagnostic.location.line).arg(std::max(1, diagnostic.location.column));
    return u"%1: %2: %3"_s.arg(place, severity, diagnostic.message);
}

template<typename Unit, typename Predicate>
Location locateIn(const Unit *text, qsizetype offset, Predicate continuesCharacter)
{
    Location location{1, 1};
    for (qsizetype i = 0; i < offset; ++i) {
        if (text[i] == '\n' && i > 0 && text[i - 1] == '\r')
            continue;
        if (text[i] == '\n' || text[i] == '\r')
            location = {location.line + 1, 1};
        else if (!continuesCharacter(text[i]))
            ++location.column;
    }
    return location;
}

} // namespace

QString Diagnostic::asError(const QString &inputName) const
{
    return format(*this, inputName, u"error"_s);
}

QString Diagnostic::asWarning(const QString &inputName) const
{
    return format(*this, inputName, u"warning"_s);
}

QString Diagnostic::asSentence() const
{
    if (location.line > 0)
        return Tr::tr("Line %1, column %2: %3.").arg(location.line).arg(location.column).arg(message);
    return message.left(1).toUpper() + message.mid(1) + u'.';
}

tl::unexpected<Diagnostic> outOfMemory()
{
    return failure(Tr::tr("the memory ran out, or reached its limit; ask for a smaller part, or close other programs"));
}

void Warnings::add(const QString &message, Location location)
{
    m_tellOfLoss = true;
    append({message, location});
}

void Warnings::add(const QList<Diagnostic> &others)
{
    m_tellOfLoss = m_tellOfLoss || !others.isEmpty();
    for (const Diagnostic &other : others)
        append(other);
}

void Warnings::remark(const QString &message, Location location)
{
    append({message, location});
}

void Warnings::adopt(const Warnings &others, const std::function<Location(Location)> &placeOf)
{
    m_tellOfLoss = m_tellOfLoss || others.m_tellOfLoss;
    for (const Diagnostic &other : others.m_list)
        append(other.file.isEmpty() ? Diagnostic{other.message, placeOf(other.location)} : other);
}

void Warnings::append(const Diagnostic &warning)
{
    if (m_list.size() < limits::warningsPerFile)
        m_list.append(warning);
    else if (!isFull())
        m_list.append({Tr::tr("there are more warnings, which are not listed"), warning.location});
}

bool Warnings::isFull() const
{
    return m_list.size() > limits::warningsPerFile;
}

Location locate(QStringView text, qsizetype offset)
{
    return locateIn(text.utf16(), std::min(offset, text.size()),
                    [](char16_t unit) { return QChar::isLowSurrogate(unit); });
}

Location Locator::at(qsizetype offset)
{
    offset = std::min(offset, m_text.size());
    if (offset > 0 && m_text.sliced(offset - 1).startsWith(u"\r\n")) // Never stop within a line ending.
        --offset;
    const qsizetype from = std::min(offset, m_offset);
    const Location span = locate(m_text.sliced(from), std::abs(offset - m_offset));
    if (offset >= m_offset) {
        m_location = {m_location.line + span.line - 1, span.column + (span.line > 1 ? 0 : m_location.column - 1)};
    } else if (span.line == 1) {
        m_location.column -= span.column - 1;
    } else {
        qsizetype lineStart = offset;
        while (lineStart > 0 && m_text[lineStart - 1] != u'\n' && m_text[lineStart - 1] != u'\r')
            --lineStart;
        m_location = {m_location.line - span.line + 1, locate(m_text.sliced(lineStart), offset - lineStart).column};
    }
    m_offset = offset;
    return m_location;
}

Location locate(QByteArrayView utf8, qsizetype offset)
{
    return locateIn(utf8.data(), std::min(offset, utf8.size()), [](char byte) { return (byte & 0xc0) == 0x80; });
}

} // namespace stonecell
