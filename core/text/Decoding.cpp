#include "core/text/Decoding.h"

#include "core/text/EncodingGuess.h"

#include <array>
#include <cstring>

namespace stonecell {
namespace {

bool isAscii(QByteArrayView bytes)
{
    quint64 seen = 0;
    qsizetype at = 0;
    for (; at + 8 <= bytes.size(); at += 8) {
        quint64 word = 0;
        std::memcpy(&word, bytes.data() + at, sizeof word);
        seen |= word;
    }
    for (; at < bytes.size(); ++at)
        seen |= uchar(bytes[at]);
    return (seen & 0x8080808080808080) == 0;
}

/// UTF-16 by its mark or, since every format we read is mostly ASCII, by its zero bytes. Empty for anything else.
QString wideEncoding(QByteArrayView bytes)
{
    if (bytes.startsWith("\xff\xfe"))
        return u"UTF-16LE"_s;
    if (bytes.startsWith("\xfe\xff"))
        return u"UTF-16BE"_s;
    const qsizetype pairs = std::min<qsizetype>(bytes.size() / 2, 256);
    std::array<qsizetype, 2> zeros{};
    for (qsizetype i = 0; i < 2 * pairs; ++i)
        zeros[i % 2] += bytes[i] == 0;
    if (zeros[1] > pairs / 3 && zeros[0] <= pairs / 16)
        return u"UTF-16LE"_s;
    if (zeros[0] > pairs / 3 && zeros[1] <= pairs / 16)
        return u"UTF-16BE"_s;
    return {};
}

/// Servers cut names in mid-character, so a few bad bytes among many good characters are still UTF-8.
bool isMostlyUtf8(const QByteArray &bytes)
{
    if (bytes.isValidUtf8())
        return true;
    qsizetype good = 0;
    qsizetype faults = 0;
    QChar previous;
    for (const QChar character : QString::fromUtf8(bytes)) {
        if (character == QChar::ReplacementCharacter)
            faults += previous != character;
        else if (character.unicode() >= 0x800) // Legacy byte pairs often pass as two-byte UTF-8, seldom as three.
            good += 2;
        else if (character.unicode() >= 0x80)
            ++good;
        previous = character;
    }
    return good >= 4 * faults;
}

/// A Chinese name or two can be valid UTF-8, but then only as two-byte characters of unlikely scripts.
bool isUtf8ByChance(const QByteArray &bytes)
{
    bool isUnlikely = false;
    for (const QChar character : QString::fromUtf8(bytes)) {
        if (character.unicode() >= 0x800)
            return false;
        isUnlikely = isUnlikely || (character.unicode() >= 0x220 && character.unicode() < 0x386)
                     || (character.unicode() >= 0x460 && character.unicode() < 0x5d0);
    }
    return isUnlikely;
}

QString chooseEncoding(const QByteArray &bytes, const EncodingHints &hints)
{
    if (!hints.forced.isEmpty())
        return widenedEncoding(hints.forced);
    if (QString wide = wideEncoding(bytes); !wide.isEmpty())
        return wide;
    if (hints.declared.startsWith(u"ISO-2022", Qt::CaseInsensitive) && bytes.contains('\x1b')
        && decodeAs({}, hints.declared))
        return hints.declared;
    const bool claimsOther = legacyEncodings().contains(widenedEncoding(hints.declared));
    if (bytes.startsWith("\xef\xbb\xbf") || (isMostlyUtf8(bytes) && !(claimsOther && isUtf8ByChance(bytes))))
        return u"UTF-8"_s;
    return guessEncoding(bytes, hints.declared);
}

} // namespace

Result<DecodedText> decodeText(const QByteArray &bytes, const EncodingHints &hints, Warnings &warnings)
{
    const QString encoding = chooseEncoding(bytes, hints);
    const std::optional<QString> text = decodeAs(bytes, encoding);
    if (!text)
        return failure(Tr::tr("there is no encoding named %1").arg(quoted(hints.forced)));

    const qsizetype damage = text->indexOf(QChar::ReplacementCharacter);
    if (damage >= 0 && !(encoding == u"UTF-8" && bytes.isValidUtf8())) {
        warnings.add(Tr::tr("some bytes are not valid %1, and are shown as \ufffd").arg(encoding),
                     locate(*text, damage));
    }
    return DecodedText{*text, encoding};
}

QByteArray asciiCompatible(const QByteArray &bytes)
{
    if (const QString wide = wideEncoding(bytes); !wide.isEmpty())
        return decodeAs(bytes, wide).value_or(QString()).toUtf8();
    return bytes.startsWith("\xef\xbb\xbf") ? bytes.sliced(3) : bytes;
}

Result<Utf8Text> decodeToUtf8(const QByteArray &bytes, const EncodingHints &hints, Warnings &warnings)
{
    if (hints.forced.isEmpty() && wideEncoding(bytes).isEmpty() && isAscii(bytes))
        return Utf8Text{bytes, u"UTF-8"_s};
    return decodeText(bytes, hints, warnings).map([](const DecodedText &decoded) {
        return Utf8Text{decoded.text.toUtf8(), decoded.encoding};
    });
}

} // namespace stonecell
