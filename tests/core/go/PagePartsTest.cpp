#include "core/catalog/Catalog.h"
#include "core/go/Description.h"
#include "core/go/Notes.h"
#include "core/go/formats/Latex.h"
#include "tests/support/Reading.h"

#include <QTest>

using namespace stonecell;
using test::Input;
using test::with;

namespace {

constexpr auto review = "(;SZ[9]GC[Before]C[Root];B[cc]C[One\n\nTwo](;W[gg]N[Key];B[cg]BM[1])"
                        "(;W[gc]C[Side](;B[ee])(;B[ff]C[Deeper]))(;W[dd]FG[0:Mine]))";

QList<go::PagePart> partsOf(const QByteArray &record, const GivenOptions &options)
{
    const Input input(record, options);
    return input.go().parts(input.options()).value();
}

/// Each part as "caption | lead: text | ...".
QStringList wordsOf(const QList<go::PagePart> &parts)
{
    QStringList all;
    for (const go::PagePart &part : parts) {
        QStringList parts{part.diagram.caption};
        for (const Paragraph &paragraph : part.commentary)
            parts.append(paragraph.lead + ": " + paragraph.text);
        all.append(parts.join(" | "));
    }
    return all;
}

QString titlesOf(const go::PagePart &replay)
{
    QStringList titles;
    for (const Step &step : replay.steps)
        titles.append(step.title);
    return titles.join('|');
}

} // namespace

class PagePartsTest : public QObject
{
    Q_OBJECT

private slots:
    void eachFigureHasItsCommentaryAndThenItsVariations()
    {
        const QList<go::PagePart> parts = partsOf(review, {{"figures", "2"}, {"variations", {}}});
        QCOMPARE(wordsOf(parts), QStringList({"Figure 1 (1–2) | : Root | Black 1: One | : Two | White 2 · Key: ",
                                              "Dia. 1 (instead of White 2) | White 1: Side",
                                              "Dia. 2 (instead of Black 2 in Dia. 1) | Black 2: Deeper", "Mine",
                                              "Figure 2 (3) | Black 3?: A bad move."}));
        QCOMPARE(go::describe(parts[2].diagram), "Go board, 9 by 9. Black stones: C7. Moves: 1 white G7; 2 black F4.");
        QCOMPARE(wordsOf(partsOf(review, with("no-commentary", {}))), QStringList{""});
    }

    void commentaryUsesTheNumbersThatArePrinted()
    {
        const QByteArray record = "(;SZ[9];B[aa]MN[200];W[bb]C[x])";
        QCOMPARE(wordsOf(partsOf(record, {{"moves", "2"}, {"wrap-numbers", {}}})), QStringList{" | White 1 (201): x"});
        QCOMPARE(wordsOf(partsOf(record, with("first-number", "7"))), QStringList{" | White 8: x"});
    }

    void figuresCutToLengthGetCaptionsOfTheirOwn()
    {
        QCOMPARE(wordsOf(partsOf("(;SZ[9]FG[0:Opening];B[cc];W[dd];B[ee]FG[259:])", with("figures", "1"))),
                 QStringList({"Opening", "Figure 2 (2)", "Figure 3 (3)"}));
    }

    void whatAReaderCouldMistakeIsReported()
    {
        const go::PagePart part =
            partsOf("(;SZ[9]AB[aa]AW[ba];W[ab]LB[aa:a];B[ee]LB[gg:a];W[aa];AE[ab]AW[ee])", {}).first();
        QCOMPARE(part.ambiguities, QStringList({"\"a\" stands for two points"}));
        QCOMPARE(go::notesOf(part.diagram), QStringList({"2 at b", "3 at A9"}));
        QCOMPARE(part.diagram.at({0, 1}).number.value(), 1);
    }

    void aCommentWhoseLettersWouldClashGetsItsOwnDiagram()
    {
        const QList<go::PagePart> parts =
            partsOf("(;SZ[9];B[cc]LB[aa:A]C[first];W[gg]LB[bb:A]C[doubled];B[cg]LB[aa:B]C[covering]"
                    ";W[gc]LB[ee:C]C[hidden];B[ee]LB[aa:A][cc:1]CR[ee]C[again])",
                    {});
        QCOMPARE(
            wordsOf(parts),
            QStringList({" | Black 1: first | White 2: See the diagram “After White 2”. | Black 3: See the diagram "
                         "“After Black 3”. | White 4: See the diagram “After White 4”. | Black 5: again",
                         "After White 2 | White 2: doubled", "After Black 3 | Black 3: covering",
                         "After White 4 | White 4: hidden"}));
        QStringList marks;
        for (const go::PagePart &part : parts)
            marks.append(go::describe(part.diagram).section("Marks: ", 1));
        QCOMPARE(marks, QStringList({"letter A at A9.", "letter A at B8.", "letter B at A9.", "letter C at E5."}));
        QVERIFY(go::describe(parts[1].diagram).contains("Moves: 1 black C7; 2 white G3."));
        QVERIFY(parts.first().ambiguities.isEmpty());
    }

    void pointsOutsideTheViewStayHidden()
    {
        const QByteArray record = "(;SZ[9]VW[aa:ci][da:ic]AB[bb]AW[ee]LB[gg:secret]AR[bb:ff];B[hb];W[hh])";
        const go::Diagram diagram = partsOf(record, {}).first().diagram;
        QCOMPARE(go::describe(diagram), "Go board, 9 by 9. Black stones: B8. Moves: 1 black H8.");
        QCOMPARE(go::notesOf(diagram), QStringList{"2 elsewhere"});
        QVERIFY(diagram.at({4, 4}).isGap);
        const go::PagePart replay = partsOf("(;SZ[9]AW[ee]VW[aa:cc];B[aa]VW[])", with("replay", {})).first();
        QCOMPARE(go::describe(replay.frame(0)), "Go board, 9 by 9, empty.");
        QVERIFY(go::describe(replay.frame(1)).contains("White stones: E5"));
    }

    void whatWouldCostTooMuchIsRefused()
    {
        const auto refusal = [](const QByteArray &record, const GivenOptions &options) {
            const Input input(record, options);
            return input.go().parts(input.options()).error().message;
        };
        const QByteArray passes = "(;SZ[52]" + QByteArray(";B[];W[]").repeated(900) + ')';
        QVERIFY(refusal(passes, with("figures", "1")).contains("points in all"));
        QVERIFY(refusal(passes, with("replay", {})).contains("points in all"));
        const QByteArray forks =
            "(;SZ[2]" + QByteArray(";").repeated(20'000) + QByteArray("(;B[aa])").repeated(200) + ')';
        QVERIFY(refusal(forks, with("variations", {})).contains("moves in all"));
    }

    void aVariationOutgrowsAnInheritedView()
    {
        const QList<go::PagePart> parts = partsOf("(;SZ[9]VW[aa:cc](;B[aa])(;B[bb])(;B[hh]))", with("variations", {}));
        QCOMPARE(parts[1].diagram.view, QRect(0, 0, 3, 3));
        QCOMPARE(parts[2].diagram.view, QRect(0, 0, 9, 9));
    }

    void aCollectionGivesASheetOfProblems()
    {
        const QByteArray two = "(;SZ[9]AB[aa]C[Kill](;W[ba]C[Yes])(;W[ab];B[ba]C[No]))(;SZ[9];AW[cc]FG[0:Live];B[dd])";
        const QList<go::PagePart> parts = partsOf(two, with("problem", {}));
        QCOMPARE(wordsOf(parts),
                 QStringList({"Problem 1: White to play | : Kill", "Problem 1, line 1 | White 1: Yes",
                              "Problem 1, line 2 | Black 2: No", "Problem 2: Live", "Problem 2, line 1"}));
        QCOMPARE(parts[3].role, go::FigureRole::Question);
        QCOMPARE(go::describe(parts[3].diagram), "Go board, 9 by 9. White stones: C7.");
        QCOMPARE(wordsOf(partsOf(two, {{"index", "2"}, {"problem", {}}})), QStringList({"Live", "Line 1"}));
    }

    void aReplayShowsCaptures()
    {
        const QByteArray record = "(;SZ[3];B[ba];W[aa];B[ab]C[Taken];W[])";
        const go::PagePart replay = partsOf(record, with("replay", {})).first();
        QCOMPARE(titlesOf(replay), "Start|Black 1 at B3|White 2 at A3|Black 3 at A2, captures 1|White 4 passes");
        QCOMPARE(replay.steps[3].comment, QList<Paragraph>{{.text = "Taken"}});
        QCOMPARE(replay.steps[3].counts, QList({1, 0}));
        QCOMPARE(go::describe(replay.frame(3)), "Go board, 3 by 3. Black stones: B3. Moves: 3 black A2.");
        QVERIFY(!exportable(Input(record).reading.content, "senseis", with("replay", {})));
    }

    void aReplayHasItsVariationsAfterTheGame()
    {
        const go::PagePart replay = partsOf("(;SZ[9];B[aa](;W[bb];B[cc])(;W[dd];B[ee])(;AW[ff]N[What if]))",
                                            {{"replay", {}}, {"variations", {}}})
                                        .first();
        QCOMPARE(titlesOf(replay),
                 "Start|Black 1 at A9|White 2 at B8|Black 3 at C7|White 2 at D6|Black 3 at E5|What if");
        QCOMPARE(replay.steps[4].previous, 1);
        QCOMPARE(replay.steps[6].previous, 1);
        QCOMPARE(go::describe(replay.frame(5)),
                 "Go board, 9 by 9. Black stones: A9. White stones: D6. Moves: 3 black E5.");
    }

    void aMoveIsNotNamedTwiceAndNoMoveIsNumberZero()
    {
        QCOMPARE(wordsOf(partsOf("(;SZ[9];B[aa]C[Black 1 is thin];W[bb]N[A]C[After this])", {})),
                 QStringList{" | : Black 1 is thin | White 2 · A: After this"});
        QCOMPARE(go::notesOf(partsOf("(;SZ[9];B[]MN[0]C[Hello];W[])", {}).first().diagram), QStringList{"1 passes"});
    }

    void theCropOfAProblemDoesNotPointAtItsAnswer()
    {
        const auto viewOf = [](const QByteArray &answer) {
            return partsOf("(;AB[jj]AW[kj];B[" + answer + "])", {{"problem", {}}, {"crop", "auto"}})
                .first()
                .diagram.view;
        };
        QCOMPARE(viewOf("jn"), viewOf("jf"));
    }

    void splittingForSgfKeepsTheRecord()
    {
        const QByteArray written = Input("(;SZ[9];B[aa]C[x](;W[bb];B[cc])(;W[dd]))", with("figures", "2")).as("sgf");
        QVERIFY2(QByteArray(written).replace("\n", "").endsWith(";B[aa]C[x](;W[bb];B[cc]FG[])(;W[dd]))"), written);
    }

    void latexLeavesTheGapsOfAView()
    {
        const QByteArray record = "(;SZ[9]VW[aa:ba][ab]AB[aa][bb])";
        Input input(record);
        QVERIFY(input.as("psgo").contains(R"((.53\goxunit,.53\goyunit)}{b}{8})"));
        QVERIFY(input.as("igo").contains(R"(\gobansymbol{b8}{})"));
        QCOMPARE(input.warnings, QStringList());
    }

    void psgoDrawsACornerOfItsBoard()
    {
        Input input("(;SZ[9]VW[fa:id]AB[ha]LB[gb:a];W[hb];B[];W[hb])", {{"fragment", ""}});
        const QByteArray latex = input.as("psgo");
        for (const char *part :
             {R"(\begin{psgopartialboard*}[9]{(6,6)(9,9)})", R"(\stone{black}{h}{9})",
              R"(\stone[\marklb{1}]{white}{h}{8})", R"(\markpos{\marklb{a}}{g}{8})", "2 passes; 3 at 1"})
            QVERIFY2(latex.contains(part), part);
        QVERIFY(!latex.contains("documentclass") && input.warnings.isEmpty());
        Warnings warnings;
        const Result<QByteArray> tooLarge =
            findFormat(goKind(), "psgo")->write(Input("(;SZ[21])").content(), {}, warnings, {});
        QVERIFY(tooLarge.error().message.contains("at most 19"));
    }

    void igoNamesAStoneByAMark()
    {
        Input input("(;SZ[9]AB[aa]AR[cc:dd];W[bb];B[aa])");
        const QByteArray latex = input.as("igo");
        for (const char *part :
             {R"(\black[\igotriangle]{a9})", R"(\white[1]{b8})", R"(\showgoban[a1,j9])", "2 at the triangle"})
            QVERIFY2(latex.contains(part), part);
        QVERIFY(input.warnings.join(' ').contains("arrow from C7 to D6"));
    }

    void textStaysTextInLatex()
    {
        QCOMPARE(
            escapeLatex(R"(\input{x} ^^5c 5% a_b -- [1] $&#~)"),
            R"(\textbackslash{}input\{x\} \textasciicircum{}\textasciicircum{}5c 5\% a\_b -{}- {[}1{]} \$\&\#\textasciitilde{})");
    }
};

QTEST_GUILESS_MAIN(PagePartsTest)
#include "PagePartsTest.moc"
