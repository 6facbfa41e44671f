#include "core/go/Attempt.h"
#include "core/go/Coordinates.h"
#include "tests/support/Reading.h"

#include <QTest>

using namespace stonecell;
using namespace stonecell::go;
using test::Input;

namespace {

const QByteArray stones = "(;SZ[9]AB[ai]AW[ii]";

GameTree treeOf(const QByteArray &record)
{
    return Input(record).go().games().first();
}

/// What the editor's Try says after the points, with a space between them.
QString triedInEditor(const QByteArray &record, const QString &points)
{
    Attempt attempt(treeOf(record));
    for (const QString &name : points.split(' ')) {
        if (!attempt.play(parsePointName(name, 9).value()))
            return "refused";
    }
    return QStringList{"goes on", "right", "wrong", "ends", "unknown"}[int(attempt.state())];
}

/// The same for a page.
QString triedOnPage(const QByteArray &record, const QString &points, const GivenOptions &more = {})
{
    GivenOptions options = more;
    options.insert("problem", {});
    const Input input(record, options);
    const Tries tries = input.go().parts(input.options()).value().first().tries.value_or(Tries());
    qsizetype at = 0;
    for (const QString &name : points.split(' ')) {
        const auto next = std::ranges::find_if(tries.outcomes, [&](const Outcome &one) {
            return one.previous == at && one.cell == parsePointName(name, 9);
        });
        if (next == tries.outcomes.end())
            return "unknown";
        at = next - tries.outcomes.begin();
    }
    const Outcome &outcome = tries.outcomes[at];
    return outcome.freeCells.isEmpty() ? QStringList{"ends", "right", "wrong"}[int(outcome.verdict)] : "goes on";
}

} // namespace

class ProblemTest : public QObject
{
    Q_OBJECT

private slots:
    void aCommentIsAVerdictOnlyIfItIsMeantAsOne_data()
    {
        QTest::addColumn<QString>("comments");
        QTest::addColumn<int>("verdict");
        QTest::newRow("right")
            << "RIGHT|Correct: it dies|Correct answer|Right!|This is also correct.|Black lives. RIGHT Well done|"
               "CHOICERIGHT|RIGHTGood|Alternative solution|正解|正解図|別解|정해|Richtig."
            << int(Verdict::Right);
        QTest::newRow("wrong")
            << "Wrong|Wrong order.|Fails because of A|Not correct|NOT RIGHT|Not quite RIGHT|Mistake!|"
               "不正解|正解ではない|失敗図|不正确|실패|Falsch"
            << int(Verdict::Wrong);
        QTest::newRow("neither")
            << "Right side first|Right-hand side|The right side is big|Correct is A|Correct? No.|"
               "Correct answer: A|COPYRIGHT|THE RIGHT SIDE|正解はA|正确的下法是A|정답 아님|Wrong would be A"
            << int(Verdict::None);
    }

    void aCommentIsAVerdictOnlyIfItIsMeantAsOne()
    {
        QFETCH(QString, comments);
        QFETCH(int, verdict);
        for (const QString &comment : comments.split('|')) {
            const Node node{.properties = {{"B", {"aa"}}, {"C", {comment}}}};
            QVERIFY2(verdictOf(node, Stone::Black) == Verdict(verdict), qPrintable(comment));
        }
    }

    void thePageAndTheEditorJudgeAlike_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("points");
        QTest::addColumn<QString>("outcome");
        QTest::newRow("TE") << "(;B[aa]TE[1])(;B[bb])" << "A9" << "right";
        QTest::newRow("beside a right line") << "(;B[aa]TE[1])(;B[bb])" << "B8" << "wrong";
        QTest::newRow("beside a wrong line") << "(;B[aa]BM[1])(;B[bb])" << "B8" << "ends";
        QTest::newRow("beside WV") << "(;B[aa]WV[])(;B[bb])" << "B8" << "right";
        QTest::newRow("GW") << "(;B[aa];W[bb]GW[1])" << "A9" << "wrong";
        QTest::newRow("unmarked") << ";B[aa];W[bb]" << "A9" << "ends";
        QTest::newRow("halfway") << ";B[aa];W[bb];B[cc]C[RIGHT]" << "A9" << "goes on";
        QTest::newRow("lacking") << ";B[aa];W[bb];B[cc]C[RIGHT]" << "A9 E5" << "unknown";
        QTest::newRow("no blunder in reply") << "(;B[aa](;W[cc];B[dd]GB[1])(;W[bb]GW[1]))(;B[ee])" << "A9" << "wrong";
        QTest::newRow("right, then astray")
            << ";B[aa]C[Correct];W[bb](;B[cc])(;B[dd];W[cc]C[White lives.])" << "A9 D6" << "ends";
        QTest::newRow("the opponent's mistake") << ";B[aa]C[Correct];W[bb]C[Mistake!];B[cc]" << "A9 C7" << "right";
        QTest::newRow("named branches") << "(;N[正解];B[aa])(;N[失敗];B[bb])" << "B8" << "wrong";
        QTest::newRow("repeated lines") << "(;B[aa];W[bb];B[cc]C[正解])(;B[aa];W[bb];B[dd]C[失敗])" << "A9 D6"
                                        << "wrong";
        QTest::newRow("a pass") << ";B[aa];W[bb];B[]C[Correct: seki]" << "A9" << "right";
    }

    void thePageAndTheEditorJudgeAlike()
    {
        QFETCH(QString, lines);
        QFETCH(QString, points);
        QFETCH(QString, outcome);
        const QByteArray record = stones + lines.toUtf8() + ')';
        QCOMPARE(triedOnPage(record, points), outcome);
        QCOMPARE(triedInEditor(record, points), outcome);
    }

    void aProblemStartsWhereItsRecordImplies_data()
    {
        QTest::addColumn<QString>("rest");
        QTest::addColumn<int>("start");
        QTest::newRow("a lead-in") << ";B[aa]C[What now?];W[bb];B[cc](;W[dd]C[Correct])(;W[ee])" << 1;
        QTest::newRow("a named player") << ";B[aa];W[bb]C[Black to play];B[cc]C[Correct]" << 2;
        QTest::newRow("the author's word") << ";B[aa];W[bb]SCPROBLEM[];B[cc]" << 2;
        QTest::newRow("a question in the answer") << ";B[aa];W[bb]C[Now what?];B[cc]C[Correct]" << 0;
        QTest::newRow("PL") << "PL[B];B[aa](;W[bb];B[cc])(;W[cc]BM[1];B[bb])" << 0;
        QTest::newRow("a statement") << "C[Black to kill];B[aa](;W[bb]C[Correct])(;W[cc])" << 0;
    }

    void aProblemStartsWhereItsRecordImplies()
    {
        QFETCH(QString, rest);
        QFETCH(int, start);
        const GameTree tree = treeOf(stones + rest.toUtf8() + ')');
        QCOMPARE(tree.mainLine().indexOf(problemStart(tree)), start);
    }

    void theOtherPlayerIsNotPraisedForDying()
    {
        QCOMPARE(triedOnPage(stones + ";B[aa];W[bb];B[cc]C[Correct])", "B8", {{"at", "1"}}), "ends");
    }

    void nothingIsOfferedIfTheCropHidesTheRightMove()
    {
        const QByteArray record = stones + "(;B[ia]TE[1])(;B[bh]))";
        QCOMPARE(triedOnPage(record, "B2"), "wrong");
        QCOMPARE(triedOnPage(record, "B2", {{"crop", "A1:D4"}}), "unknown");
    }

    void aTryShowsTheWordsThatAreForPeople()
    {
        Attempt attempt(
            treeOf("(;SZ[9]C[Live];AB[ai]AW[ii];B[aa]C[RIGHT <font color=red>Two</font> eyes];W[bb]TE[1])"));
        QCOMPARE(attempt.comment(), "Live");
        QVERIFY(attempt.play({0, 0}));
        QCOMPARE(attempt.comment(), "Two eyes");
    }
};

QTEST_GUILESS_MAIN(ProblemTest)
#include "ProblemTest.moc"
