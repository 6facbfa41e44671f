#include "app/life/RuleFileDialog.h"

#include "app/editor/Widgets.h"
#include "core/base/Strings.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QTextBlock>

namespace stonecell::life {
namespace {

QString firstRuleText()
{
    return Tr::tr(
        "@RULE Sparks\n\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n\n"
        "var a={0,1,2}\nvar b={a}\nvar c={a}\nvar d={a}\n\n"
        "# The cell, north, east, south, west, and what the cell becomes\n0,1,0,0,0,1\n1,a,b,c,d,2\n2,a,b,c,d,0\n\n"
        "@COLORS\n1 255 220 80\n2 200 60 20\n\n@NAMES\n0 empty\n1 spark\n2 ember\n");
}

Result<Rule> ruleIn(const QString &text)
{
    const QString name = ruleNameIn(text);
    if (name.isEmpty())
        return failure(Tr::tr("a rule file starts with @RULE and its name"), {1, 1});
    Result<RuleFile> file = RuleFile::parse(name, text);
    if (!file)
        return failure(file);
    if (!file->canRun())
        return failure(Tr::tr("there is no @TABLE or @TREE"), {1, 1});
    // The saved pattern must lead back to it.
    if (const Result<RuleAndGrid> found = parseRule(name, {text}); !found || !found->rule.as<FromFile>())
        return failure(Tr::tr("%1 is the name of a rule that needs no file").arg(quoted(name)), {1, 1});
    file->travelsWithPattern = true;
    return FromFile{std::make_shared<const RuleFile>(*file)};
}

void markLine(QPlainTextEdit &editor, int line)
{
    QTextEdit::ExtraSelection mark{QTextCursor(editor.document()->findBlockByNumber(line - 1))};
    mark.format.setBackground(QColor(255, 0, 0, 60));
    mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    editor.setExtraSelections(QList<QTextEdit::ExtraSelection>(line > 0 ? 1 : 0, mark));
}

} // namespace

void editRuleFile(QWidget *parent, LifeDocument &document)
{
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Rule file"));
    dialog->resize(620, 560);
    QPlainTextEdit *editor = named(makeSourceView(), u"ruleFileText"_s, Tr::tr("Rule file"));
    QLabel *report = named(makePlainLabel(), u"ruleFileReport"_s);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    columnIn(dialog, {editor, report, buttons});

    QObject::connect(editor, &QPlainTextEdit::textChanged, dialog, [editor, report, buttons] {
        const Result<Rule> rule = ruleIn(editor->toPlainText());
        markLine(*editor, rule ? 0 : rule.error().location.line);
        report->setText(rule ? Tr::tr("%1 has %2 states. It will be saved within the pattern.")
                                   .arg(ruleName(*rule))
                                   .arg(rule->stateCount())
                             : rule.error().asSentence());
        buttons->button(QDialogButtonBox::Ok)->setEnabled(rule.has_value());
    });
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [dialog, editor, report, &document] {
        const Result<void> applied =
            ruleIn(editor->toPlainText()).and_then([&document](const Rule &rule) { return document.setRule({rule}); });
        applied ? dialog->accept() : report->setText(applied.error().asSentence());
    });
    const auto *own = document.pattern().rule.as<FromFile>();
    editor->setPlainText(own ? own->file->text + u'\n' : firstRuleText());
    dialog->open();
}

} // namespace stonecell::life
