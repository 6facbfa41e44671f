#include "core/web/Markup.h"

#include "core/base/Strings.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <cmath>

namespace stonecell {
namespace {

QString embeddedFamily(const Attachment &file)
{
    return u"stonecell-"_s + fingerprint(QString::fromLatin1(file.bytes));
}

/// Of a number that is not negative. Qt takes long to round, which matters only near a tie.
std::string withThreeDecimals(double number)
{
    const double thousandths = number * 1000;
    const bool isNearTie = std::abs(thousandths - std::round(thousandths)) >= 0.49;
    if (isNearTie || !(thousandths < std::numeric_limits<int>::max() / 2.0))
        return QByteArray::number(number, 'f', 3).toStdString();
    std::string digits = std::to_string(qRound(thousandths));
    digits.insert(0, 3 - std::min<size_t>(3, digits.size()), '0');
    return digits.insert(digits.size() - 3, 1, '.');
}

} // namespace

QString printable(const QString &text)
{
    QString result = text;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QChar unit = text[i];
        if (unit.isHighSurrogate() && i + 1 < text.size() && text[i + 1].isLowSurrogate())
            ++i;
        else if (unit.category() == QChar::Other_Control && unit != u'\n')
            result[i] = unit.isSpace() ? QChar(u' ') : QChar(QChar::ReplacementCharacter);
        else if (unit.isSurrogate() || unit.isNonCharacter())
            result[i] = QChar::ReplacementCharacter;
    }
    return result;
}

QString decimal(double number)
{
    std::string text = withThreeDecimals(std::abs(number));
    text.erase(text.find_last_not_of('0') + 1);
    text.erase(0, text.find_first_not_of('0'));
    if (text.ends_with('.'))
        text.pop_back();
    if (text.empty())
        return u"0"_s;
    return QString::fromLatin1(text.insert(0, number < 0 ? 1 : 0, '-'));
}

QString fontFamilyList(const Font &font)
{
    static const QStringList generic{u"serif"_s, u"sans-serif"_s, u"monospace"_s, u"system-ui"_s, u"cursive"_s};
    QStringList names;
    if (font.file)
        names.append(embeddedFamily(*font.file));
    for (const QString &family : font.families)
        names.append(generic.contains(family) ? family : u'\'' + family + u'\'');
    return names.join(u',');
}

CssRule fontFaceRule(const Attachment &file)
{
    return {{u"@font-face"_s},
            {{u"font-family"_s, embeddedFamily(file)}, {u"src"_s, u"url(%1)"_s.arg(file.dataUri())}}};
}

QString fingerprint(const QString &text)
{
    const QByteArray digest = QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Md5);
    return QString::number(qFromLittleEndian<quint32>(digest.constData()), 36).rightJustified(6, u'0').right(6);
}

} // namespace stonecell
