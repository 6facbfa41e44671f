#include "core/io/Decoding.h"
#include "core/io/Files.h"

#include <QRegularExpression>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace stonecell;

class DecodingTest : public QObject
{
    Q_OBJECT

private slots:
    void findsTheEncoding_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QByteArray>("encoding");
        QTest::addColumn<QString>("declared");
        const auto add = [](const char *encoding, const QString &words, const QString &declared = {}) {
            QTest::addRow("%s as %s: %s", encoding, qPrintable(declared), qPrintable(words))
                << QString("(;SZ[19]%1;B[pd])").arg(words) << QByteArray(encoding) << declared;
        };
        // The detector is sure of a few sentences, whatever the file says.
        for (const char *declared : {"", "UTF-8", "ISO-8859-1"}) {
            add("GB18030", QString("C[黑先，这个角上的白棋是不是可以做活？]").repeated(5), declared);
            add("Big5", QString("C[黑棋也許可以先手做活，這是一個好的下法]").repeated(5), declared);
            add("Shift_JIS", QString("C[黒の評判は良いが、白はここで手を抜いた]").repeated(5), declared);
            add("EUC-KR", QString("C[이 수는 흑이 가장 두고 싶은 자리이다]").repeated(5), declared);
        }
        // It is not of a name or two, and there the declaration holds.
        add("GB18030", "PB[聂卫平]PW[马晓春]", "gb2312");
        add("Big5", "PB[林海峰]C[也許]", "Big5");
        add("EUC-JP", "C[白はここで手を抜いた]", "EUC-JP");
        add("EUC-KR", "PB[조훈현]PW[이창호]", "EUC-KR");
        add("Shift_JIS", "PB[ｲﾔﾏ]PW[ﾁｮｳ]", "Shift_JIS");
        add("windows-1251", "PB[ИВАНОВ]PW[ПЕТРОВ]", "Windows-1251");
        add("KOI8-R", "C[Белые сдались]", "KOI8-R");
        add("windows-1252", "C[àáâãäå èéêë]", "ISO-8859-1");
        add("ISO-8859-9", "PB[Yağız Işık]", "ISO-8859-9");
        add("ISO-2022-JP", "PB[井山裕太]", "ISO-2022-JP");
        add("GB18030",
            "PB[古力]C[" + QString("This is the move that he wanted to play in the corner. ").repeated(20) + ']',
            "GB2312");
        add("UTF-8", "PB[René]", "gb2312");
        add("UTF-8", "PB[조훈현]", "Shift_JIS");
        add("UTF-16LE", "PB[秀策]");
        add("UTF-16BE", "PB[秀策]");
    }

    void findsTheEncoding()
    {
        QFETCH(QString, text);
        QFETCH(QByteArray, encoding);
        QFETCH(QString, declared);
        Warnings warnings;
        QCOMPARE(decodeText(QStringEncoder(encoding)(text), {.declared = {{declared}}}, warnings)->text, text);
        QVERIFY(warnings.isEmpty());
    }

    void aGuessIsNamed()
    {
        Warnings warnings;
        QCOMPARE(decodeText("(;SZ[9]\nPB[J\xfcrgen];B[cc])", {}, warnings)->text, "(;SZ[9]\nPB[Jürgen];B[cc])");
        QVERIFY(warnings.list().first().message.contains(QRegularExpression("windows-1252 .* --encoding")));
        QCOMPARE(warnings.list().first().location, (Location{2, 5}));
    }

    void keepsUtf8WhenANameIsCutShort()
    {
        Warnings warnings;
        const Result<DecodedText> decoded =
            decodeText("PB[聂卫平]\nPW[马晓\xe6\x98]", {.declared = {{"UTF-8"}}}, warnings);
        QCOMPARE(decoded->encoding, "UTF-8");
        QCOMPARE(warnings.list().size(), 1);
        QCOMPARE(warnings.list().first().location, (Location{2, 6}));
    }

    void obeysAForcedEncoding()
    {
        Warnings warnings;
        QCOMPARE(decodeText("\xc3\xa9", {.forced = "latin1"}, warnings)->text, "Ã©");
        QVERIFY(decodeText("a", {.forced = "nonesuch"}, warnings).error().message.contains("nonesuch"));
    }

    void countsEveryKindOfLineEndOnce()
    {
        QCOMPARE(locate(u"a\r\nb\rc\n😀d", 9), (Location{4, 2}));
        QCOMPARE(locate(QByteArrayView("a\r\né!"), 5), (Location{2, 2}));
    }

    void aFailedWriteNamesTheFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("missing/out.txt");
        QVERIFY(writeFile(path, "x").error().asError("input").startsWith(path + ": error: "));
    }
};

QTEST_GUILESS_MAIN(DecodingTest)
#include "DecodingTest.moc"
