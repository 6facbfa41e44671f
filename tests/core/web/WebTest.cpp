#include "app/paint/GuiPainter.h"
#include "app/publish/Export.h"
#include "core/catalog/Catalog.h"
#include "core/io/Files.h"
#include "tests/support/Reading.h"

#include <QPainter>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

using namespace stonecell;

namespace {

QByteArray exported(const QByteArray &source, const QString &format, const GivenOptions &options = {})
{
    Warnings warnings;
    return exportBoards({test::Input(source, options).in(format)}, {&guiPainter()}, warnings).value().first();
}

QString scopeOf(const QByteArray &html)
{
    return QRegularExpression("class=\"stonecell (\\S+)\"").match(html).captured(1);
}

} // namespace

class WebTest : public QObject
{
    Q_OBJECT

private slots:
    void aFigureOf200MovesIsAtMost20Kilobytes()
    {
        const GivenOptions options{{"coordinates", ""}, {"moves", "1-200"}, {"no-commentary", {}}};
        const QByteArray page = exported(*readSource("sample:ear-reddening"), "html", options);
        QCOMPARE_LE(page.size(), 20'000);
        QVERIFY(page.contains(">127<"));
        QVERIFY(!page.contains("<script") && !page.contains("<img") && !page.contains("url("));
    }

    void aFragmentIsAStyleElementAndAFigure()
    {
        const QByteArray fragment = exported("(;SZ[3]AB[aa])", "html", {{"fragment", ""}});
        QVERIFY(fragment.startsWith("<style>") && fragment.endsWith("</figure>\n"));
        QVERIFY(fragment.contains("<p class=\"stonecell-description\">Go board, 3 by 3. Black stones: A3.</p>"));
        QVERIFY(fragment.contains("aria-hidden=\"true\""));
    }

    void fragmentsShareAScopeOnlyIfTheirRulesAgree()
    {
        const auto scope = [](const char *record) { return scopeOf(exported(record, "html", {{"fragment", ""}})); };
        QVERIFY(scope("(;SZ[5]AB[bb])").startsWith("sc"));
        QCOMPARE(scope("(;SZ[5]AB[bb][bd])"), scope("(;SZ[5]AB[bb])"));
        QCOMPARE_NE(scope("(;SZ[5]AW[bb])"), scope("(;SZ[5]AB[bb])"));
    }

    void aBoardDoesNotTakeTheCommonLinesOfTheOneBefore()
    {
        // Letters take the lines from all the inner points of the second figure.
        const QByteArray record = "(;SZ[5];B[];W[]LB[bb:a][bc:b][bd:c][cb:d][cc:e][cd:f][db:g][dc:h][dd:i];B[])";
        QByteArrayList boards = exported(record, "html", {{"figures", "1"}}).split('\n');
        boards.removeIf([](const QByteArray &line) { return !line.startsWith("<div class=\"stonecell-board"); });
        QCOMPARE(boards.size(), 3);
        QVERIFY(boards[0].contains("board board\"") && boards[1].contains("board board2\""));
        QCOMPARE(boards[2], boards[0]);
    }

    void aDarkThemeAddsRulesButNoDrawing()
    {
        const QByteArray page = exported("(;SZ[9];B[aa];W[bb])", "html", {{"dark-theme", "dark"}});
        QCOMPARE(page.count("class=\"stonecell-board"), 1);
        QVERIFY(page.contains("stonecell-light stonecell-dark") && page.contains("prefers-color-scheme:dark"));
    }

    void lonePositionsMakeOneSheetOfNumberedProblems()
    {
        const QByteArray position =
            "```xgid\nXGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:7:10\nArrows: 8/5 6/5\n```\n";
        const test::Input input(position, {{"problem", {}}});
        Warnings warnings;
        const Page page = layOutTogether({input.in("pdf"), input.in("pdf")}, warnings).value();
        QCOMPARE(page.blocks.size(), 1U);
        QStringList numbers;
        for (const Figure *figure : figuresOf(page))
            numbers.append(figure->caption.section(':', 0, 0));
        QCOMPARE(numbers.join(','), "Problem 1,Problem 1,Problem 2,Problem 2");
    }

    void notesReachPagesAndPictures()
    {
        for (const char *format : {"html", "svg"})
            QVERIFY(exported("(;SZ[2]AW[ab];B[aa];W[ba];B[];W[aa])", format).contains("3 passes; 4 at 1"));
    }

    void usersTextStaysText()
    {
        const QByteArray attack = "</style></title><script>&amp;\x01%1$@";
        const QByteArray record =
            "(;SZ[5]PB[" + attack + "]GN[" + attack + "]LB[cc:" + attack + "]FG[0:" + attack + "])";
        for (const QByteArray &source : {record, QByteArray("#N " + attack + "\n#O " + attack + "\no!")}) {
            const QByteArray page = exported(source, "html");
            QVERIFY(!page.contains("<script") && page.count("</style>") == 1 && !page.contains('\x01'));
            QVERIFY(page.contains("&lt;script&gt;&amp;amp;\ufffd%1$@"));

            QXmlStreamReader svg(exported(source, "svg"));
            QString text;
            while (!svg.atEnd()) {
                if (svg.readNext() == QXmlStreamReader::Characters)
                    text += svg.text();
            }
            QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
            QVERIFY(text.contains("<script>&amp;"));
        }
    }

    void evenQtsSvgReaderDrawsWhatThePngShows()
    {
        const QByteArray record = "(;SZ[7]AB[bb][cb]AW[cc][dc]TR[bb]SQ[cc]MA[ff]CR[fe]AR[ae:cg])";
        const QImage png = QImage::fromData(exported(record, "png"));
        QImage svg(png.size(), QImage::Format_ARGB32);
        svg.fill(Qt::transparent);
        QPainter painter(&svg);
        QSvgRenderer(exported(record, "svg")).render(&painter);
        int different = 0;
        for (int y = 0; y < png.height(); ++y) {
            for (int x = 0; x < png.width(); ++x)
                different += std::abs(qGray(png.pixel(x, y)) - qGray(svg.pixel(x, y))) > 80;
        }
        QCOMPARE_LE(different, 20);
    }

    void gridLinesStopAtEdgesButNotAtOpenSides()
    {
        const QImage png = QImage::fromData(exported("(;SZ[3]SCOPEN[right])", "png", {{"cell-size", "41"}}));
        const int padding = (png.width() - 3 * 41) / 2;
        const auto isLine = [&](int x) { return qGray(png.pixel(padding + x, png.height() / 2)) < 110; };
        QVERIFY(!isLine(10));
        QVERIFY(isLine(30));
        QVERIFY(isLine(3 * 41 - 1));
    }

    void aThemeChangesEveryOutput()
    {
        const QTemporaryDir folder;
        const GivenOptions options{{"theme", folder.filePath("mine.css")}};
        QVERIFY(writeFile(options["theme"], "@import \"classic\";\nboard { background: #123456 }"));
        for (const char *source : {"(;SZ[9])", "3o!"}) {
            QVERIFY(exported(source, "html", options).contains("#123456"));
            QVERIFY(exported(source, "svg", options).contains("#123456"));
            QCOMPARE(QImage::fromData(exported(source, "png", options)).pixelColor(6, 6).name(), "#123456");
        }
    }

    void aDocumentCannotNameAFileAsItsTheme()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("mine.css");
        QVERIFY(writeFile(path, "board { background: #123456 }"));
        Warnings warnings;
        const test::Input input("(;SCTHEME[" + path.toUtf8() + "])");
        QVERIFY(!exportBoards({input.in("svg")}, {}, warnings)->first().contains("#123456"));
        QVERIFY(warnings.list().value(0).message.contains("not installed"));
    }
};

QTEST_MAIN(WebTest)
#include "WebTest.moc"
