#include "app/paint/GuiPainter.h"
#include "app/paint/PrintedBoard.h"
#include "app/paint/SheetLayout.h"
#include "app/publish/Export.h"
#include "app/publish/PageLayout.h"
#include "core/io/Files.h"
#include "tests/support/Reading.h"

#include <QTest>

using namespace stonecell;
using test::Input;

namespace {

constexpr QSizeF paper(5950, 8420);

Page pageOf(const QByteArray &record, const GivenOptions &options)
{
    Warnings warnings;
    return layOutTogether({Input(record, options).in("pdf")}, warnings).value();
}

QByteArray gameOf(int moves, const QByteArray &comment)
{
    QByteArray record = "(;SZ[19]GN[Title]";
    for (int i = 0; i < moves; ++i)
        record += (i % 2 ? ";W[" : ";B[") + QByteArray(1, char('a' + i)) + "c]C[" + comment + "]";
    return record + ")";
}

Page problems(int count)
{
    return pageOf(QByteArray("(;VW[aa:hg]AB[bb]AW[cc]C[Black lives.];B[dd]TE[1])").repeated(count),
                  test::with("problem", {}));
}

QString textOf(const TextBlock::Line &line)
{
    const QTextLine set = line.layout->lineAt(line.index);
    return line.layout->text().mid(set.textStart(), set.textLength());
}

} // namespace

class BookletTest : public QObject
{
    Q_OBJECT

    static void addCounts()
    {
        QTest::addColumn<int>("perSheet");
        for (int count = 1; count <= 6; ++count)
            QTest::addRow("%d", count) << count;
    }

private slots:
    void shadedStonesCostAPdfLittle()
    {
        const test::Input game(*readFile(":/samples/ear-reddening.sgf"), test::with("figures", "20"));
        Warnings warnings;
        const QByteArray pdf = exportBoards({game.in("pdf")}, {&guiPainter()}, warnings)->first();
        QVERIFY2(pdf.size() / 17 < 20'000, QByteArray::number(pdf.size()));
    }

    void soManyFiguresShareASheet_data() { addCounts(); }

    void soManyFiguresShareASheet()
    {
        QFETCH(int, perSheet);
        for (const QByteArray &comment : {QByteArray(), QByteArray("A short remark.")}) {
            const Page page = pageOf(gameOf(2 * perSheet, comment), test::with("figures", "1"));
            const QList<Booklet::Sheet> sheets = layOutSheets(page, paper, perSheet);
            QCOMPARE(sheets.size(), 2);
            QCOMPARE(sheets.first().boards.size(), perSheet);
        }
    }

    void longCommentaryRunsOnAndCoversNothing_data() { addCounts(); }

    void longCommentaryRunsOnAndCoversNothing()
    {
        QFETCH(int, perSheet);
        const Page page = pageOf(gameOf(3, QByteArray("word ").repeated(1500)), test::with("figures", "1"));
        qsizetype words = 0;
        for (const Booklet::Sheet &sheet : layOutSheets(page, paper, perSheet)) {
            for (const TextBlock::Line &line : sheet.lines) {
                words += textOf(line).count("word");
                const QRectF box = line.layout->lineAt(line.index).naturalTextRect().translated(line.topLeft);
                QVERIFY(QRectF({}, paper).contains(box));
                for (const Booklet::Board &board : sheet.boards)
                    QVERIFY(!box.intersects({board.topLeft, printedSize(board.scene) * board.cellSize}));
            }
        }
        QCOMPARE(words, 4500);
    }

    void answersStartASheetOfTheirOwn()
    {
        const QList<Booklet::Sheet> sheets =
            layOutSheets(pageOf("(;SZ[9]AB[aa](;B[bb])(;B[cc]))", test::with("problem", {})), paper, 6);
        QCOMPARE(sheets.first().boards.size(), 1);
        QCOMPARE(textOf(sheets.last().lines.first()), "Answers");
    }

    void problemsFillTheirSheets_data()
    {
        QTest::addColumn<int>("count");
        for (const int count : {1, 2, 4, 6, 9, 12, 24})
            QTest::addRow("%d", count) << count;
    }

    void problemsFillTheirSheets()
    {
        QFETCH(int, count);
        const QList<Booklet::Sheet> sheets = layOutSheets(problems(count), paper, 0);
        QRectF used;
        for (const Booklet::Board &board : sheets.first().boards)
            used |= QRectF(board.topLeft, printedSize(board.scene) * board.cellSize);
        QVERIFY2(used.width() > 0.7 * paper.width() || used.height() > 0.7 * paper.height(), QTest::toString(used));
        for (const Booklet::Sheet &sheet : sheets) {
            for (const TextBlock::Line &line : sheet.lines) {
                const QRectF box = line.layout->lineAt(line.index).naturalTextRect().translated(line.topLeft);
                QVERIFY(QRectF({}, paper).contains(box));
                for (const Booklet::Board &board : sheet.boards)
                    QVERIFY(!box.intersects({board.topLeft, printedSize(board.scene) * board.cellSize}));
            }
        }
    }

    void stonesHaveTheChosenSize()
    {
        const auto first = [](const Page &page, int size) { return layOutSheets(page, paper, 0, size).first().boards; };
        const Page article = pageOf(gameOf(4, "Words."), test::with("figures", "1"));
        for (const Page &page : {problems(30), article}) {
            for (const int millimetres : {4, 8})
                QCOMPARE(qRound(first(page, millimetres).first().cellSize), qRound(millimetres * 720 / 25.4));
            QVERIFY(first(page, 4).size() > first(page, 8).size());
        }
    }

    void aPdfIsVectorsOnTheChosenPaper()
    {
        Warnings warnings;
        const QByteArray pdf = exportBoards({Input(gameOf(4, "Привет"), test::with("paper", "letter")).in("pdf")},
                                            {&guiPainter()}, warnings)
                                   ->first();
        QVERIFY(pdf.contains("/MediaBox [0 0 612.000000 792.000000]") && pdf.contains("/FontFile"));
        QVERIFY(!pdf.contains("/Subtype /Image") && warnings.isEmpty());
    }
};

QTEST_MAIN(BookletTest)
#include "BookletTest.moc"
