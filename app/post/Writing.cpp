#include "app/post/Writing.h"

#include "app/editor/Icons.h"
#include "app/editor/Widgets.h"
#include "app/post/Arranging.h"
#include "core/base/Lists.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QInputDialog>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTextBlock>

namespace stonecell::post {

void toggleEmphasis(PostDocument &document, PostTextView &text, const QString &sign)
{
    const QString &all = document.text();
    auto [start, end] = text.selection();
    // A sign beside a space would not count.
    while (start < end && all[start].isSpace())
        ++start;
    while (start < end && all[end - 1].isSpace())
        --end;
    qsizetype around = 0;
    while (around < start && end + around < all.size() && all[start - around - 1] == u'*' && all[end + around] == u'*')
        ++around;
    const qsizetype length = sign.size();
    if (length == 1 ? around % 2 == 1 : around >= 2) {
        document.edit(Tr::tr("Change emphasis"), {{{start - length, start}}, {{end, end + length}}});
        text.select({start - length, end - length});
    } else {
        document.edit(Tr::tr("Change emphasis"), {{{start, start}, sign}, {{end, end}, sign}});
        text.select({start + length, end + length});
    }
}

void cycleHeading(PostDocument &document, PostTextView &text)
{
    static const QRegularExpression signs(uR"(\A(#*) *)"_s);
    const QTextBlock line = text.textCursor().block();
    const QRegularExpressionMatch old = signs.match(line.text());
    const qsizetype start = text.offsetOf(line.position());
    const qsizetype level = old.capturedLength(1);
    document.edit(Tr::tr("Change heading"), {{{start, start + old.capturedLength()},
                                              level < 3 ? QString(QString(level + 1, u'#') + u' ') : QString()}});
    text.moveCursor(QTextCursor::EndOfBlock);
}

void editTitle(PostDocument &document, PostTextView &text)
{
    const int gesture = document.newGesture();
    if (!document.settingOf(u"authors?"_s))
        document.edit(Tr::tr("Add title"), {document.additionOfSetting(u"author"_s, {})}, gesture);
    if (!document.settingOf(u"title"_s))
        document.edit(Tr::tr("Add title"), {document.additionOfSetting(u"title"_s, Tr::tr("Title"))}, gesture);
    text.select(document.settingOf(u"title"_s).value_or(SourceRange()));
}

QString askForStone(QWidget *parent)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Stone or mark"));
    auto *stone = named(new QComboBox, u"stoneColor"_s);
    stone->addItem(icon(u"black"_s), Tr::tr("Black"), u"black"_s);
    stone->addItem(icon(u"white"_s), Tr::tr("White"), u"white"_s);
    stone->addItem(Tr::tr("None: an empty point"), QString());
    auto *mark = named(new QComboBox, u"stoneMark"_s);
    mark->addItem(Tr::tr("None"), QString());
    for (const auto &[name, title] : {std::pair{u"triangle"_s, Tr::tr("Triangle")},
                                      {u"square"_s, Tr::tr("Square")},
                                      {u"circle"_s, Tr::tr("Circle")},
                                      {u"cross"_s, Tr::tr("Cross")}})
        mark->addItem(icon(name), title, name);
    auto *label = named(new QLineEdit, u"stoneLabel"_s);
    label->setValidator(new QRegularExpressionValidator(QRegularExpression(uR"(([1-9]\d{0,2}|[A-Za-z])?)"_s), label));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto *form = new QFormLayout(&dialog);
    form->addRow(Tr::tr("&Stone"), stone);
    form->addRow(Tr::tr("&Number or letter"), label);
    form->addRow(Tr::tr("&Mark"), mark);
    form->addRow(buttons);

    const auto code = [=] {
        const QString sign = label->text().isEmpty() ? mark->currentData().toString() : label->text();
        return u"%1 %2"_s.arg(stone->currentData().toString(), sign).trimmed();
    };
    const auto refresh = [=] {
        mark->setEnabled(label->text().isEmpty());
        buttons->button(QDialogButtonBox::Ok)->setEnabled(!code().isEmpty());
    };
    QObject::connect(stone, &QComboBox::currentIndexChanged, &dialog, refresh);
    QObject::connect(mark, &QComboBox::currentIndexChanged, &dialog, refresh);
    QObject::connect(label, &QLineEdit::textChanged, &dialog, refresh);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return dialog.exec() == QDialog::Accepted ? u"`go:%1`"_s.arg(code()) : QString();
}

int askForDiagram(QWidget *parent, const Post &post, int line)
{
    const QStringList titles = mapped(post.diagrams, [](const DiagramBlock &block) {
        return joinFilled({labelOf(block), block.options[u"caption"_s], block.name(), block.file()}, u"  ·  ");
    });
    const auto distance = [line](const DiagramBlock &one) {
        return std::min(std::abs(one.line - line), std::abs(one.lastLine - line));
    };
    QInputDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Refer to a diagram"));
    dialog.setLabelText(Tr::tr("The text will show its number, wherever it moves."));
    dialog.setOption(QInputDialog::UseListViewForComboBoxItems);
    dialog.setComboBoxItems(titles);
    dialog.setTextValue(titles[std::ranges::min_element(post.diagrams, {}, distance) - post.diagrams.begin()]);
    return dialog.exec() == QDialog::Accepted ? int(titles.indexOf(dialog.textValue())) : -1;
}

} // namespace stonecell::post
