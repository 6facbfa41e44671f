#include "app/post/FileSpelling.h"

#include "core/io/Gzip.h"

#include <QHash>
#include <QStringDecoder>
#include <QStringEncoder>

namespace stonecell::post {
namespace {

class Codec
{
public:
    explicit Codec(const QString &name) : m_name(name.toLatin1()) {}

    QByteArray encode(QStringView text) const
    {
        QStringEncoder encoder(m_name.constData(), QStringConverter::Flag::Stateless);
        return encoder.isValid() ? QByteArray(encoder(text)) : QByteArray();
    }

    QString decode(QByteArrayView bytes) const
    {
        QStringDecoder decoder(m_name.constData(),
                               QStringConverter::Flag::Stateless | QStringConverter::Flag::ConvertInitialBom);
        QString text = decoder.isValid() ? QString(decoder(bytes)) : QString();
        return decoder.hasError() ? text.replace(u'\x1a', QChar::ReplacementCharacter) : text; // as decodeText() does
    }

private:
    QByteArray m_name;
};

/// Each with its CR or LF, which are all of one length.
template<typename View>
QList<View> linesWithEnds(View text, View carriageReturn, View lineFeed)
{
    const qsizetype unit = lineFeed.size();
    QList<View> lines;
    qsizetype start = 0;
    for (qsizetype at = 0; at + unit <= text.size(); at += unit) {
        if (const View next = text.sliced(at, unit); next == lineFeed || next == carriageReturn) {
            lines.append(text.sliced(start, at + unit - start));
            start = at + unit;
        }
    }
    lines.append(text.sliced(start));
    return lines;
}

} // namespace

std::optional<EncodedText> speltLike(const Origin &file, const QString &text)
{
    EncodedText spelt;
    if (!file.encoding.isEmpty())
        spelt.encoding = file.encoding;
    const Codec codec(spelt.encoding);
    const QByteArray lineFeed = codec.encode(u"\n");
    const QByteArray old = unpacked(file.bytes).value_or(QByteArray());
    if (lineFeed.isEmpty())
        return std::nullopt;
    if (const QByteArray mark = codec.encode(u"\ufeff"); old.startsWith(mark) && codec.decode(mark) == u"\ufeff")
        spelt.bytes = mark;

    QHash<QString, QList<QByteArrayView>> spellings;
    for (const QByteArrayView line :
         linesWithEnds<QByteArrayView>(QByteArrayView(old).sliced(spelt.bytes.size()), codec.encode(u"\r"), lineFeed))
        spellings[codec.decode(line)].append(line);
    for (const QStringView line : linesWithEnds<QStringView>(text, u"\r", u"\n")) {
        if (const auto known = spellings.find(line.toString()); known != spellings.end()) {
            spelt.bytes += known->size() > 1 ? known->takeFirst() : known->first();
            continue;
        }
        const QByteArray bytes = codec.encode(line);
        if (codec.decode(bytes) != line)
            return std::nullopt;
        spelt.bytes += bytes;
    }
    return spelt;
}

} // namespace stonecell::post
