#include "core/latex/LatexPage.h"
#include "core/web/HtmlWords.h"

#include <QTest>

using namespace stonecell;

class ParagraphTest : public QObject
{
    Q_OBJECT

private slots:
    void aCommentReadsAsItsAuthorMeant_data()
    {
        QTest::addColumn<QString>("comment");
        QTest::addColumn<QString>("html");
        const auto link = [](const QString &to) {
            return QString(R"(<a href="%1" rel="nofollow ugc">%1</a>)").arg(to);
        };
        const QString longLine = QString("word ").repeated(10) + "more";
        QTest::newRow("paragraphs") << "a\n\nb<br>c" << "a</p>\n<p>b\nc";
        QTest::newRow("signs") << "*so* **big**, 2*3*4, a_b_c" << "<em>so</em> <b>big</b>, 2*3*4, a_b_c";
        QTest::newRow("a server's tags") << "<font color=red>thin</font></font>" << "<em>thin</em>";
        QTest::newRow("a report") << "## Title\n* one\n#1 is big" << "<b>Title</b>\n• one\n#1 is big";
        QTest::newRow("a point") << "<a> or <b>, <b>not</b> c" << "&lt;a&gt; or &lt;b&gt;, <b>not</b> c";
        QTest::newRow("an address") << "(see http://a.example/b_(c))."
                                    << "(see " + link("http://a.example/b_(c)") + ").";
        QTest::newRow("one in tags") << "<b>http://a.example</b>" << link("http://a.example");
        QTest::newRow("a link") << "<a href='http://a.example'>this</a>" << "this (" + link("http://a.example") + ")";
        QTest::newRow("a wrapped line") << longLine + "\nof it" << longLine + " of it";
        QTest::newRow("chat") << longLine + "\nbob 3k*: hi" << longLine + "\nbob 3k*: hi";
        QTest::newRow("markup") << "<img src=x> <a href=javascript:x>y</a>"
                                << "&lt;img src=x&gt; &lt;a href=javascript:x&gt;y&lt;/a&gt;";
    }

    void aCommentReadsAsItsAuthorMeant()
    {
        QFETCH(QString, comment);
        QFETCH(QString, html);
        QCOMPARE(QString::fromUtf8(htmlParagraphs(paragraphsOf(comment)).toUtf8()), "<p>" + html + "</p>\n");
    }

    void latexHasTheEmphasis()
    {
        Warnings warnings;
        const Page page{.blocks = {Prose{paragraphsOf("*5%* and **b**")}}};
        const QString latex = latexPage(page, {}, [](Figure &) { return QString(); }, false, warnings).value();
        QVERIFY2(latex.contains(R"(\emph{5\%} and \textbf{b})"), qPrintable(latex));
    }
};

QTEST_GUILESS_MAIN(ParagraphTest)
#include "ParagraphTest.moc"
