#include "core/text/Decoding.h"
#include "core/text/Files.h"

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
        for (const char *declared : {"", "UTF-8", "ISO-8859-1"}) {
            add("GB18030", "PB[聂卫平]PW[马晓春]", declared);
            add("GB18030", "C[黑先，如何做活？]", declared);
            add("Big5", "PB[林海峰]C[黑棋也許可以先手做活]", declared);
            add("Shift_JIS", "PB[本因坊秀策]C[黒の評判は良い]", declared);
            add("EUC-JP", "C[白はここで手を抜いた]", declared);
            add("EUC-KR", "PB[조훈현]PW[이창호]", declared);
            add("windows-1251", "C[Чёрные начинают и живут]", declared);
            add("KOI8-R", "C[Белые сдались после этого хода]", declared);
            add("windows-1252", "PB[Jürgen]PW[François]C[très élégant]", declared);
            add("windows-1250", "PB[Michał]C[Białe mają dużą przewagę]", declared);
        }
        add("EUC-KR", "PB[조훈현]PW[서봉수]C[흑 불계승]", "GB2312");
        add("GB18030", "PB[周睿羊]PW[柁嘉熹]");
        add("GB18030", "PB[吳清源]PW[木谷實]");
        add("GB18030", "PB[时越]", "gb2312");
        add("EUC-KR", "PB[李昌鎬]PW[曺薰鉉]");
        add("Shift_JIS", "PB[ｲﾔﾏ]PW[ﾁｮｳ]", "Shift_JIS");
        add("ISO-2022-JP", "PB[井山裕太]", "ISO-2022-JP");
        add("windows-1251", "PB[ИВАНОВ]PW[ПЕТРОВ]");
        add("UTF-8", "PB[René]", "gb2312");
        add("UTF-8", "PB[조훈현]", "Shift_JIS");
        add("UTF-16LE", "PB[秀策]");
        add("UTF-16BE", "PB[秀策]");
        add("ISO-8859-9", "PB[Yağız Işık]", "ISO-8859-9");
    }

    void findsTheEncoding()
    {
        QFETCH(QString, text);
        QFETCH(QByteArray, encoding);
        QFETCH(QString, declared);
        Warnings warnings;
        QCOMPARE(decodeText(QStringEncoder(encoding)(text), {.declared = declared}, warnings)->text, text);
        QVERIFY(warnings.isEmpty());
    }

    void keepsUtf8WhenANameIsCutShort()
    {
        Warnings warnings;
        const Result<DecodedText> decoded = decodeText("PB[聂卫平]\nPW[马晓\xe6\x98]", {}, warnings);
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
