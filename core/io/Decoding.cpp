#include "core/io/Decoding.h"

#include <QHash>
#include <QRegularExpression>
#include <QStringDecoder>
#include <unicode/ucsdet.h>

#include <span>

namespace stonecell {
namespace {

/// The superset that files with this label really use: GB2312 means GB18030, EUC-KR means windows-949, and so on.
QString widened(const QString &name)
{
    static const QHash<QString, QString> supersets = [] {
        QHash<QString, QString> table;
        const auto add = [&table](const QString &superset, const QString &labels) {
            for (const QString &label : labels.split(u' '))
                table.insert(label, superset);
        };
        add(u"UTF-8"_s, u"utf8"_s);
        add(u"GB18030"_s, u"gb2312 gbk gb18030 cp936 windows936 euccn"_s);
        add(u"Shift_JIS"_s, u"shiftjis sjis xsjis cp932 ms932 windows31j"_s);
        add(u"windows-949"_s, u"euckr cp949 windows949 uhc ksc5601 ksc56011987"_s);
        add(u"Big5"_s, u"big5 cp950 windows950"_s);
        add(u"windows-1252"_s, u"iso88591 latin1 cp1252 windows1252 ascii usascii"_s);
        add(u"windows-1251"_s, u"cp1251 windows1251"_s);
        return table;
    }();
    return supersets.value(name.toLower().remove(u'-').remove(u'_').remove(u' '), name.trimmed());
}

/// Nothing if there is no such encoding.
std::optional<QString> decodeAs(QByteArrayView bytes, const QString &encoding)
{
    // Only a stateless decoder reports a character that the end of the input cuts short.
    QStringDecoder decoder(encoding.toLatin1().constData(), QStringDecoder::Flag::Stateless);
    if (encoding.isEmpty() || !decoder.isValid())
        return std::nullopt;
    QString text = decoder(bytes);
    if (decoder.hasError()) // Some of ICU's converters write U+001A for a bad byte.
        text.replace(u'\x1a', QChar::ReplacementCharacter);
    return text;
}

bool keepsAscii(const QString &encoding)
{
    return decodeAs("(;", encoding) == u"(;";
}

struct Match
{
    QString encoding;
    int confidence = 0;
    bool isEnglish = false;

    bool isSure() const { return confidence >= 80; }
};

/// The likeliest first.
QList<Match> detect(QByteArrayView bytes)
{
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.data(), int32_t(bytes.size()), &status);
    int32_t count = 0;
    const UCharsetMatch **found = ucsdet_detectAll(detector.getAlias(), &count, &status);
    QList<Match> matches;
    for (const UCharsetMatch *match : std::span(found, size_t(count))) {
        matches.append({widened(QString::fromLatin1(ucsdet_getName(match, &status))),
                        ucsdet_getConfidence(match, &status), qstrcmp(ucsdet_getLanguage(match, &status), "en") == 0});
    }
    matches.removeIf([](const Match &match) { return !decodeAs({}, match.encoding); });
    return matches;
}

struct Choice
{
    QString encoding;
    bool isGuess = false;
};

Choice choose(const QByteArray &bytes, const QString &declared, const QStringList &customary)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return {QString::fromLatin1(QStringConverter::nameForEncoding(*marked))};
    if (isUtf8(bytes))
        return {u"UTF-8"_s};

    QList<Match> matches = detect(bytes);
    const Match best = matches.value(0);
    // English is all ASCII, so it is no evidence against a declaration that fits the other bytes.
    const auto fits = [&] { return !decodeAs(bytes, declared)->contains(QChar::ReplacementCharacter); };
    if (keepsAscii(declared) && (!best.isSure() || (best.isEnglish && fits())))
        return {declared};
    if (best.isSure())
        return {best.encoding};
    std::ranges::stable_sort(matches, {}, [&customary](const Match &match) {
        const qsizetype rank = customary.indexOf(match.encoding);
        return std::tuple(rank < 0, -match.confidence, rank);
    });
    // A backslash straight after a foreign character is half of that character, and would escape the bracket.
    static const QRegularExpression splitCharacter(uR"([^\x00-\x7f]\\\])"_s);
    const auto guess = std::ranges::find_if(matches, [&](const Match &match) {
        return keepsAscii(match.encoding) && !decodeAs(bytes, match.encoding)->contains(splitCharacter);
    });
    return {guess == matches.end() ? u"windows-1252"_s : guess->encoding, true};
}

} // namespace

bool isUtf8(const QByteArray &bytes)
{
    // UTF-16 and ISO-2022 can pass for it, but have zeros and escapes.
    return bytes.isValidUtf8() && !bytes.left(64).contains('\0')
           && !(bytes.contains('\x1b') && bytes.contains("\x1b$"));
}

Result<DecodedText> decodeText(const QByteArray &bytes, const EncodingHints &hints, Warnings &warnings)
{
    QList<DeclaredEncoding> parts = hints.forced.isEmpty() ? hints.declared : QList<DeclaredEncoding>();
    parts.resize(std::max<qsizetype>(1, parts.size()));
    parts.first().offset = 0;

    QString text;
    QStringList encodings;
    for (qsizetype i = 0; i < parts.size(); ++i) {
        const qsizetype end = i + 1 < parts.size() ? parts[i + 1].offset : bytes.size();
        const QByteArray part = bytes.mid(parts[i].offset, end - parts[i].offset);
        const Choice choice = hints.forced.isEmpty() ? choose(part, widened(parts[i].name), parts[i].customary)
                                                     : Choice{widened(hints.forced)};
        const std::optional<QString> decoded = decodeAs(part, choice.encoding);
        if (!decoded)
            return failure(Tr::tr("there is no encoding named %1").arg(quoted(hints.forced)));
        const qsizetype start = text.size();
        text += *decoded;
        if (!encodings.contains(choice.encoding))
            encodings.append(choice.encoding);
        if (warnings.isFull())
            continue;

        if (choice.isGuess) {
            const auto foreign = std::ranges::find_if(*decoded, [](QChar unit) { return unit.unicode() >= 0x80; });
            warnings.add(Tr::tr("the encoding is not declared, and %1 is only a guess; name it with --encoding, or in "
                                "the window with Reopen with encoding")
                             .arg(choice.encoding),
                         locate(text, start + (foreign - decoded->begin())));
        }
        const qsizetype damage = decoded->indexOf(QChar::ReplacementCharacter);
        if (damage >= 0 && !(choice.encoding == u"UTF-8" && part.isValidUtf8())) {
            warnings.add(Tr::tr("some bytes are not valid %1, and are shown as \ufffd; --encoding names another")
                             .arg(choice.encoding),
                         locate(text, start + damage));
        }
    }
    return DecodedText{text, encodings.join(u", ")};
}

} // namespace stonecell
