// A valid decoding proves little: Korean and Japanese bytes often pass as GB18030, and anything passes as a single-byte
// set. So each candidate is scored by how much its text looks like writing, from -1 or less to +1 for each byte that
// is not ASCII. ICU's detector, which needs more text than a pair of names, only breaks near ties.

#include "core/text/EncodingGuess.h"

#include "core/text/Strings.h"

#include <QHash>
#include <QStringDecoder>
#include <QStringEncoder>
#include <unicode/ucsdet.h>

#include <array>

namespace stonecell {
namespace {

/// A national character set, whose standard puts its everyday characters in one range of lead bytes.
struct DoubleByteSet
{
    QStringView name;
    uchar firstEverydayLead;
    uchar lastEverydayLead;
    uchar firstEverydayTrail;
    QStringView frequent; ///< The commonest characters in prose, in names, and about Go.
};

constexpr QStringView frequentSimplified =
    u"的一是不了在人有我他这个们中来上大为和国地到以说时要就出会可也你对生能而子那得于着下自之年过发后作里用道行所然家种事成方多"
    u"经么去法学如都同现当没动面起看定天分还进好小部其些主样理心本前开但因只从想实日军者意无力它与长把机十民第公此已工使情明性知"
    u"全三又关点正业外将两高间由问很最重并物手应战向头文体新利二等被古老游戏围棋黑白胜负段级局赛杯盘贴目半劫角边活死先型图变化解"
    u"王李张刘陈杨黄赵周吴徐孙马朱胡郭何林罗郑梁谢唐韩曹许邓柯洁常昊聂卫平孔杰江连笑范廷钰辜梓豪丁浩檀啸芈昱越朴申金崔世石昌镐";
constexpr QStringView frequentTraditional =
    u"的一是不了在人有我他這個們中來上大為和國地到以說時要就出會可也你對生能而子那得於著下自之年過發後作裡用道行所然家種事成方多"
    u"經麼去法學如都同現當沒動面起看定天分還進好小部其些主樣理心本前開但因只從想實日者意無力與長把機十第公此已使情明性知全三又關"
    u"點正外將兩高間由問很最重手應戰向頭文新二等被古老遊戲圍棋黑白勝負段級局賽盃盤貼目半劫角邊活死先型圖變化解功"
    u"王李張劉陳楊黃趙周吳徐孫馬朱胡郭何林羅鄭梁謝唐曹許蕭俊勳皓鋐元均海峰清源立誠栩嘉";
constexpr QStringView frequentJapanese =
    u"日一国会人年大十二本中長出三同時事自行社見月分後前生五間上東四今金九入学高手打先局黒白勝負目半段級碁囲棋戦名王座天元聖因坊第"
    u"期番図定石死活隅辺形井山裕太下敬吾田村藤小林木川野原佐伊加武宮依高尾紳路力遼芝虎丸秀策道治勲光河臨羽根直樹里菜院古代表評";
constexpr QStringView frequentKorean =
    u"이다는의에을가하고지한기로서사은도를리자대어인나수시정일적아있그부전들해것으구제상보국주장성라과만게여스동소면원마우경거내화문"
    u"조비계신요위무세공유중개치미모관연생오학실선회방니되었않습했없려바둑흑백승패단급집반불덤착점변귀좌우형배결국판초읽분년월"
    u"김박최강윤임오황안송류홍양손허남심노곽차민진엄채천현함염추석설길표명왕옥육맹창호훈돌환준영철재혁태희찬욱규근용종병민커탕웨싱"
    u"李昌鎬曺薰鉉金朴崔徐奉洙劉赫世趙治勳黑白勝段";

constexpr std::array doubleByteSets{
    DoubleByteSet{u"GB18030", 0xb0, 0xd7, 0xa1, frequentSimplified},
    DoubleByteSet{u"Shift_JIS", 0x88, 0x98, 0x40, frequentJapanese},
    DoubleByteSet{u"windows-949", 0xb0, 0xc8, 0xa1, frequentKorean},
    DoubleByteSet{u"Big5", 0xa4, 0xc6, 0x40, frequentTraditional},
    DoubleByteSet{u"EUC-JP", 0xb0, 0xcf, 0xa1, frequentJapanese},
};

constexpr std::array<QStringView, 6> singleByteSets{u"windows-1252", u"windows-1251", u"KOI8-R",
                                                    u"windows-1250", u"ISO-8859-2",   u"windows-1253"};

constexpr double invalidScore = -4;

constexpr double convincingScore = 0.75;
constexpr double detectorBonus = 0.1;

bool isAsciiLetter(QChar character)
{
    return character.unicode() < 0x80 && character.isLetter();
}

double doubleByteScore(QChar character, const DoubleByteSet &set, QStringEncoder &encoder)
{
    const char16_t code = character.unicode();
    const bool isKana = code >= 0x3041 && code <= 0x30fc;
    const bool isPunctuation = (code >= 0x3000 && code <= 0x301c) || (code >= 0xff01 && code <= 0xff5e);
    if (set.frequent.contains(character) || (isKana && set.frequent == frequentJapanese))
        return 1;
    if (isPunctuation || QStringView(u"“”‘’…—·○●△▲□■×☆★").contains(character))
        return 0.6;
    if (code >= 0xff66 && code <= 0xff9f) // half-width kana, which most Chinese and Korean bytes also pass as
        return 0;
    if (character.script() != QChar::Script_Han && character.script() != QChar::Script_Hangul)
        return -0.5;
    const QByteArray bytes = encoder(QStringView(&character, 1));
    const bool isEveryday = bytes.size() == 2 && uchar(bytes[0]) >= set.firstEverydayLead
                            && uchar(bytes[0]) <= set.lastEverydayLead && uchar(bytes[1]) >= set.firstEverydayTrail;
    if (isEveryday)
        return 0.45;
    return frequentTraditional.contains(character) || frequentJapanese.contains(character) ? 0.7 : 0.1;
}

double singleByteScore(QChar before, QChar character, QChar after)
{
    if (!character.isLetter()) {
        if (QStringView(u"\u00a0“”‘’„«»…–—°©®×½€£§¡¿·№").contains(character))
            return before.unicode() >= 0x80 || after.unicode() >= 0x80 ? -0.5 : 0.6;
        return -2;
    }
    if (character.isUpper() && (before.isLower() || (before.isUpper() && after.isLower())))
        return -3;
    // Accents dot words of ASCII letters, whereas other alphabets make whole words.
    const bool touchesAscii = isAsciiLetter(before) || isAsciiLetter(after);
    if (character.script() == QChar::Script_Latin) {
        if (touchesAscii)
            return character.isLower() ? 0.8 : 0.6;
        return before.isLetter() || after.isLetter() ? -0.3 : 0.5;
    }
    if (touchesAscii)
        return -1;
    if (!before.isLetter() && !after.isLetter())
        return 0.3;
    const double frequency = QStringView(u"оеаинтсрвлкмαοειτνσςηάέίό").contains(character.toLower()) ? 0.9 : 0.4;
    return character.isUpper() ? frequency - 0.1 : frequency;
}

/// The mean score of the characters that are not ASCII.
double score(QByteArrayView sample, const QString &encoding)
{
    const std::optional<QString> text = decodeAs(sample, encoding);
    if (!text)
        return 2 * invalidScore;
    const auto set = std::ranges::find(doubleByteSets, QStringView(encoding), &DoubleByteSet::name);
    QStringEncoder encoder(encoding.toLatin1().constData());

    double sum = 0;
    int count = 0;
    for (qsizetype i = 0; i < text->size(); ++i) {
        const QChar character = text->at(i);
        if (character.unicode() < 0x80)
            continue;
        const QChar before = i > 0 ? text->at(i - 1) : u' ';
        const QChar after = i + 1 < text->size() ? text->at(i + 1) : u' ';
        ++count;
        if (character == QChar::ReplacementCharacter || character.category() == QChar::Other_Control
            || character.category() == QChar::Other_PrivateUse)
            sum += invalidScore;
        else if (set == doubleByteSets.end())
            sum += singleByteScore(before, character, after);
        else if (isAsciiLetter(before) && isAsciiLetter(after))
            sum -= 0.5; // more likely an accent that has swallowed the next letter
        else
            sum += doubleByteScore(character, *set, encoder);
    }
    return count > 0 ? sum / count : 0;
}

/// The stretches that are not ASCII, each with a little of its surroundings, up to a size that scores quickly.
QByteArray sampleOf(const QByteArray &bytes)
{
    constexpr qsizetype enough = 8000;
    constexpr qsizetype margin = 8;
    QByteArray sample;
    qsizetype copiedTo = 0;
    qsizetype lastHigh = -margin - 1;
    for (qsizetype i = 0; i < bytes.size(); ++i) {
        if (uchar(bytes[i]) >= 0x80)
            lastHigh = i;
        if (i - lastHigh <= margin) {
            const qsizetype from = std::max(copiedTo, i - margin);
            sample += QByteArrayView(bytes).sliced(from, i + 1 - from);
            copiedTo = i + 1;
        }
        if (sample.size() > enough && (i - lastHigh > 3 || sample.size() > 2 * enough))
            break;
    }
    return sample;
}

QString detectedByIcu(const QByteArray &sample)
{
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), sample.constData(), int32_t(sample.size()), &status);
    const UCharsetMatch *match = ucsdet_detect(detector.getAlias(), &status);
    if (!match || ucsdet_getConfidence(match, &status) < 30)
        return {};
    return widenedEncoding(QString::fromLatin1(ucsdet_getName(match, &status)));
}

} // namespace

QString widenedEncoding(const QString &name)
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
        add(u"EUC-JP"_s, u"eucjp"_s);
        add(u"windows-1252"_s, u"iso88591 latin1 cp1252 windows1252 ascii usascii"_s);
        add(u"windows-1251"_s, u"cp1251 windows1251"_s);
        add(u"windows-1250"_s, u"cp1250 windows1250"_s);
        add(u"ISO-8859-2"_s, u"iso88592 latin2"_s);
        add(u"KOI8-R"_s, u"koi8r"_s);
        return table;
    }();
    return supersets.value(name.toLower().remove(u'-').remove(u'_').remove(u' '), name.trimmed());
}

QStringList legacyEncodings()
{
    QStringList names;
    for (const DoubleByteSet &set : doubleByteSets)
        names.append(set.name.toString());
    for (const QStringView name : singleByteSets)
        names.append(name.toString());
    return names;
}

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

QString guessEncoding(const QByteArray &bytes, const QString &declared)
{
    const QByteArray sample = sampleOf(bytes);
    const QString claimed = widenedEncoding(declared);
    const QString detected = detectedByIcu(sample);

    // The less text there is to judge, the more the file's own word counts.
    const auto highBytes = std::ranges::count_if(sample, [](char byte) { return uchar(byte) >= 0x80; });
    const double declaredBonus = 0.3 + 2.4 / double(highBytes + 1);

    QStringList candidates = legacyEncodings();
    if (!claimed.isEmpty() && !claimed.startsWith(u"UTF-16", Qt::CaseInsensitive) && !candidates.contains(claimed))
        candidates.prepend(claimed);

    QString best;
    double bestScore = -std::numeric_limits<double>::infinity();
    for (const QString &candidate : std::as_const(candidates)) {
        double total = score(sample, candidate) + (candidate == detected ? detectorBonus : 0);
        // Programs write the default label, ISO-8859-1, without looking at the text, so it says little.
        if (candidate == claimed && claimed == u"windows-1252")
            total += detectorBonus;
        else if (candidate == claimed) // If it is at all readable, only a convincing rival can overrule it.
            total = std::max(total + declaredBonus, total > -0.2 ? convincingScore : total);
        if (total > bestScore) {
            best = candidate;
            bestScore = total;
        }
    }
    return best;
}

} // namespace stonecell
