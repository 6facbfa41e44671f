#include "core/go/GameInfo.h"
#include "core/io/Files.h"
#include "tests/support/Reading.h"

#include <QStringEncoder>
#include <QTest>

using namespace stonecell;
using test::Input;

namespace {

QByteArray dataFile(const QString &name)
{
    return readFile(QFINDTESTDATA("data/" + name)).value();
}

QByteArray asSgf(const QByteArray &bytes)
{
    return Input(bytes).as("sgf").replace("\n", "").replace("FF[4]GM[1]CA[UTF-8]", "");
}

} // namespace

class ServerRecordsTest : public QObject
{
    Q_OBJECT

private slots:
    void ugfKeepsAReviewThatItCannotShow()
    {
        const QByteArray game = "[Header]\nSize=9\n[Data]\nCC,B1,1,0\n[ReviewNode]\nNODE,1,0,0,0\nNODE,2,1,3,3\n";
        QVERIFY(!Input(game).as("sgf").contains("SCREVIEW"));
        const QByteArray saved = Input(game + "NODE,3,2,5,5\n[ReviewComment]\n3,Better\n").as("sgf");
        QVERIFY2(saved.contains("NODE,3,2,5,5]") && saved.contains("[3,Better]"), saved);
        QCOMPARE(Input(saved).as("sgf"), saved);
    }

    void ugfKeepsItsMarksAndVariations()
    {
        const QByteArray game = "[Header]\nSize=9\nCoordinateType=IGS\n[Data]\nCC,B1,1,0\nGG,W1,2,0\n[Figure]\n";
        const auto moves = [&game](const QByteArray &figure) {
            Input input(game + figure);
            return input.warnings.join('\n').toUtf8() + input.as("sgf").replace("\n", "").split(';').mid(2).join(';');
        };
        QCOMPARE(moves(".Text,2\nGood.\n.#,1,2,A\n.#,3,3,△\n.EndText\n"), "B[cg];W[gc]LB[ah:A]TR[cg]C[Good.])");
        // A figure branches where the game has its stones, and otherwise sets them up.
        QCOMPARE(moves(".Fig,2,1,1,5,5,Dia. 1,1,0\nCC,B1,0,0\nEE,W1,1,0\n.Text\nOr here.\n.EndText\n.EndFig\n"),
                 "B[cg](;W[gc])(;W[ee]FG[257:Dia. 1]VW[ae:ei]C[Or here.]))");
        QCOMPARE(moves(".Fig,2\nAA,W1,0,0\nCC,B1,0,0\nBB,B1,1,0\n.EndFig\n"), "B[cg];W[gc](;)(;AE[gc]AW[ai];B[bh]))");
        QCOMPARE(moves(".Fig,2\nEE,W1,1,0\n.EndFig\n"), "B[cg](;W[gc])(;W[ee]))");
    }

    void becomeSgf_data()
    {
        QTest::addColumn<QByteArray>("sgf");
        QTest::newRow("handicap.gib") << QByteArray(
            "(;SZ[19]HA[3]AB[dp][pd][dd]PB[kuro]BR[1K]PW[shiro]WR[3D]DT[2024-03-09]"
            "EV[Club night]RE[W+2.5]KM[0.5];W[pp];B[];W[qf])");
        QTest::newRow("even.ngf") << QByteArray(
            "(;SZ[13]EV[Club night]PW[shiro]WR[3D*]PB[kuro]BR[1K*]DT[2024-03-09]RE[W+R]"
            "KM[6.5];B[jd];W[];B[dk])");
        QTest::newRow("commented.ugf") << QByteArray(
            "(;SZ[9]PB[kuro]BR[1k]PW[shiro]WR[3d]EV[Club night]RE[B+R]DT[2024-03-09]"
            "HA[2]KM[0.5]AB[cg][gc];W[cc]C[The open corner.];B[])");
    }

    void becomeSgf()
    {
        const QString text = dataFile(QTest::currentDataTag());
        const QString crlf = QString(text).replace("\n", "\r\n");
        for (const QByteArray &saved :
             {text.toUtf8(), "\xef\xbb\xbf\n" + crlf.toUtf8(), "```\n" + text.toUtf8() + "```",
              QByteArray(QStringEncoder("UTF-16LE", QStringEncoder::Flag::WriteBom)(crlf))}) {
            QTEST(asSgf(saved), "sgf");
            QCOMPARE(Input(saved).warnings, QStringList());
        }
    }

    void namesAreDecoded()
    {
        const auto black = [](const char *file, const char *encoding, const QString &name) {
            const Input input(QStringEncoder(encoding)(QString(dataFile(file)).replace("kuro", name)));
            return go::GameInfo::of(input.go().games().first()).black;
        };
        QCOMPARE(black("handicap.gib", "EUC-KR", "흑돌이"), "흑돌이");
        QCOMPARE(black("even.ngf", "GB18030", "黑棋高手"), "黑棋高手");
        QCOMPARE(black("commented.ugf", "Shift_JIS", "黒石"), "黒石");
    }

    void theOlderNgfHeaderHasItsOwnOrder()
    {
        QCOMPARE(
            asSgf(
                "GICup\nGIshiro\nGIkuro\nGI\nGI\nGI2005-1-2\nGI19\nGI2\nGI0\nGI0\nGI1\nPMABWQQQQ\nGI1\nIDB[1]Fine.[EndTxt]"),
            "(;SZ[19]HA[2]AB[dp][pd]EV[Cup]PW[shiro]PB[kuro]DT[2005-01-02]KM[0];W[pp]C[Fine.])");
    }

    void damageIsLocated()
    {
        QVERIFY(
            Input(dataFile("handicap.gib").replace("16 5", "16 19")).error.startsWith("15:1: this point is not on"));
        QVERIFY(Input(dataFile("handicap.gib").replace("16 5", "16")).error.startsWith("15:1: expected a move"));
        QVERIFY(Input(dataFile("handicap.gib").replace("\\GE\n", "")).warnings.value(0).contains("cut short"));
        QVERIFY(Input(dataFile("even.ngf").replace("\n13\n", "\nbig\n"))
                    .error.startsWith("2:1: \"big\" is not a board size"));
        QVERIFY(Input(dataFile("even.ngf").replace("PMADBELLE\n", "")).warnings.value(0).contains("promises 3 moves"));
        QVERIFY(Input(dataFile("commented.ugf").replace("CG,W1", "C,W1")).error.startsWith("15:1: expected a move"));
        QVERIFY(Input(dataFile("commented.ugf") + ".Fig,1\nQ\n.EndFig\n")
                    .warnings.value(0)
                    .startsWith("22:1: \"Q\" is left"));
    }
};

QTEST_GUILESS_MAIN(ServerRecordsTest)
#include "ServerRecordsTest.moc"
