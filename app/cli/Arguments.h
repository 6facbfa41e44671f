#pragma once

#include "app/cli/CommandLine.h"
#include "core/publish/BoardKind.h"

namespace stonecell::cli {

class Arguments;

struct Option
{
    QString name;
    QString valueName; ///< empty for a switch
    QString help;
    QString syntax = u".*"_s; ///< a regular expression for the whole value
    QString exclusiveGroup;
    QString shortName;
};

struct Command
{
    QString name;
    QString operands;
    QString summary;
    QString example;
    qsizetype fewestInputs = 0;
    qsizetype mostInputs = 0;
    QList<Option> options;
    std::function<int(const Arguments &, const Painter *)> run; ///< returns the exit status
};

/// The options that say how to read an input, and which part of it is meant, for one kind of board or for all.
QList<Option> inputOptions(const BoardKind *onlyKind = nullptr);
/// The options that say what to write and how it looks.
QList<Option> outputOptions();

/// Those of the options that have these names.
QList<Option> only(QList<Option> options, const QStringList &names);

QString helpText(const Command &command);

/// A command's arguments, once their form has been checked.
class Arguments
{
public:
    /// An error is one of usage.
    static Result<Arguments> parse(const Command &command, const QStringList &arguments);

    const QStringList &inputs() const { return m_inputs; }
    bool isSet(const QString &option) const { return m_values.contains(option); }
    QString value(const QString &option) const { return m_values.value(option); }
    Options options() const;
    /// The names of those given that choose a part or a look, and so must apply to some board.
    QStringList choices() const;

private:
    QStringList m_inputs;
    QMap<QString, QString> m_values;
};

} // namespace stonecell::cli
