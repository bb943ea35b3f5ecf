#!/usr/bin/env bash
# Names in a spreadsheet. In these tests, " / " ends a row.
# shellcheck source=programs.sh
. "$(dirname "$0")/programs.sh"

sheet=list.csv
write_sheet() { printf '%b\r\n' "${1// \/ /\\r\\n}" >$sheet; }

# seated ROWS NAMES [OPTION...]
seated() {
    write_sheet "$1"
    seats $sheet "${@:3}"
    equal "$names" "$2"
}

# refused ROWS MESSAGE [OPTION...]
refused() {
    write_sheet "$1"
    expect 1 lcr --names $sheet --output log "${@:3}"
    has "$err" "$sheet, line $2"
    equal "$(ls -A)" $sheet
}

# in_doubt ROWS LINE HEADINGS
in_doubt() {
    refused "$1" "$2: cannot tell which cells are the names; --column HEADING"
    equal "$(sed -n 's/^lcr: these may be headings: //p' "$err")" "$3"
}

ann_and_bo='"Ann", "Bo"'

test_the_column_under_the_heading() {
    for rows in 'Name,Phone / Ann,1 / Bo,2' 'Seat;Player / 1;Ann / 2;Bo' 'Seat\tNAMES / \tAnn / 2\tBo' \
        'Name,Notes / Ann,"likes / dice" / Bo,a; b' 'Notes;Name / a, b;Ann / "c;d";Bo' \
        '\xEF\xBB\xBF"Name","Phone" / "Ann","1" / , /  " Bo " ,"2"' 'Name,Phone / Ann,1, / Bo' \
        'Name|Phone / Ann|1 / Bo|2' 'Players: / Ann / Bo' 'Name,Role / Ann,Player / Bo,Host' \
        'Time,Full name,Role / 9:00,Ann,Player / 9:01,Bo,Host' 'YOUR NAME: / Ann / Bo' \
        'Team name,Player name / Red,Ann / Red,Bo' 'Name,Last name / Ann,Lee / Bo,Diaz' \
        'Player,Role / Ann,Player / Bo,Host' 'Name, / Ann,1 / Bo,2' 'Name /  / Ann /  / Bo'; do
        seated "$rows" "$ann_and_bo"
        equal "$(count "$err" "$sheet: seated 2 from the column") of $(wc -l <"$err")" '1 of 1'
    done
    seated 'Name,Phone / Ann,1 / ,2 / Bo,3' "$ann_and_bo"
    has "$err" 'line 3: skipped a row with no name'
}

test_one_line_says_who_was_seated() {
    says() {
        write_sheet "$1"
        seats $sheet
        equal "$(cat "$err")" "lcr: $sheet: seated $2"
    }
    says 'Seat,NAME / 1,Ann / 2,Bo' "2 from the column 'NAME': 'Ann', 'Bo'"
    says 'Guest / Ann / Bo / Cy' "4: 'Guest', 'Ann', 'Bo', 'Cy'"
    eleven=$(printf "'%s', " {A..K})
    says "Name / $(printf '%s / ' {A..K})Total" "12 from the column 'Name': $eleven'Total'"
    says "Name / $(printf '%s / ' {A..L})Total" "13 from the column 'Name': $eleven..., 'Total'"
}

test_column_settles_a_doubt() {
    for heading in Attendee 'Name (Original Name)'; do
        rows="Time,$heading,Role / 9:00,Ann,Player / 9:01,Bo,Host"
        refused "$rows" '2: cannot tell'
        equal "$(tail -n +2 "$err")" "lcr: these may be headings: 'Time', '$heading', 'Role'"
        seated "$rows" "$ann_and_bo" --column "${heading,,}"
    done
    seated 'Player,First name / 1,Ann / 2,Bo' "$ann_and_bo" --column 'first name'
    seated 'Cy / Di / Players, / Seat;Élève / 1;Ann / 2;Bo' "$ann_and_bo" --column éLÈVE
    seated 'Name,Role / Ann,Host / , / Bo,Player' "$ann_and_bo" --column name
    seated 'Guest / No Name / Player' '"No Name", "Player"' --column guest
    seated 'Players, / , / Ann,1 / Bo,2' "$ann_and_bo" --column players
}

test_column_reads_any_file_in_every_command() {
    sheet=list.txt
    seated 'Club /  / First name,Last name / Ann,Lee / Bo,Diaz' "$ann_and_bo" --column 'First name'
    seats - --column 'Last name' <$sheet
    equal "$names" '"Lee", "Diaz"'
    expect 0 lcr --seed 1 --names - --column 'Last name' --output log <$sheet
    has log 'Diaz: chips'
    expect 0 lcr play --names $sheet --column 'Last name' <<<quit
    has "$out" 'Lee, roll'
    expect 0 lcr play --names - --column 'Last name' < <(cat $sheet - <<<$'\nddd\nquit')
    has "$out" '| 1. Lee   3 | 2. Diaz  3 |'
    has "$out" 'Diaz, roll'
}

test_only_an_empty_row_ends_a_sheet_above_the_answers() {
    played() {
        write_sheet "$2 /  / ddd / quit"
        expect "$1" lcr play --names - --column Name <$sheet
    }
    for rows in 'Name,Note / Ann,"a /  /  / b" / Bo,"c / , / d"' 'Name\tNote / Ann\t" / a /  / b" / Bo\tx' \
        'Seat\tNote\tName / 1\t" /  / a"\tAnn / 2\tx\tBo' 'Name\tNote / Ann\t" / Bo\t8"' \
        'Name\tNote\tPaid / Ann\tx\ty / Bo\t"\ty' "Name,Height / Ann,5'10\" / Bo,x"; do
        played 0 "$rows"
        has "$err" "seated 2 from the column 'Name': 'Ann', 'Bo'"
        has "$out" 'Bo, roll'
    done
    played 1 'Name\tNote / Ann\tx / Bo\t"see me'
    has "$err" 'line 3: a quote is left open'
}

# Reading the row again at each empty line would pass the limit on a test's processor time.
test_a_note_of_many_paragraphs_above_the_answers() {
    with_paragraphs() { printf 'Name,Note\nAnn,"' && yes "$1"$'\n' | head -n 400000 && printf 'x"\nBo\n\nquit\n'; }
    expect 0 lcr play --names - --column Name < <(with_paragraphs 'a ""b""')
    has "$err" "seated 2 from the column 'Name': 'Ann', 'Bo'"
    expect 1 lcr play --names - --column Name < <(with_paragraphs 'a","b')
    has "$err" 'line 2: this row has more columns than the heading'
}

test_a_column_that_cannot_be_read() {
    write_sheet 'Time,Attendee / 9,Ann / 9,Bo'
    expect 1 lcr odds --names $sheet --column guest
    has "$err" 'no cell has the heading of --column'
    has "$err" "'Time', 'Attendee'"
    expect 2 lcr odds --names $sheet --column ''
    for command in '' play 'odds --players 2'; do
        # shellcheck disable=SC2086
        expect 2 lcr $command --column Name
        has "$err" '--column needs --names'
    done
    refused 'Guest,Guest / Ann,Bo / Cy,Di' '1: two columns have that heading' --column guest
    refused 'Name,Name2 / ,Ann / ,Bo' '1: the column of names is empty'
    has "$err" "these may be headings: 'Name2'"
}

test_a_long_list_of_headings_is_cut() {
    refused "$(printf 'heading %d,' {1..500}) / 1,2" '1: cannot tell'
    has "$err" "'heading 30', "
    has "$err" "', ..."
    lacks "$err" 'heading 99'
    in_doubt "$(printf '%0201d' 0),B / 1,2" 1 "'$(printf '%040d' 0)...', 'B'"
}

test_a_heading_of_one_column_makes_commas_text() {
    seated 'Name / Lee, Ann / Bo' '"Lee, Ann", "Bo"'
    seated 'Name / Lee; Ann / "Jo ""JJ"" Kay" / Flo "F"' '"Lee; Ann", "Jo \"JJ\" Kay", "Flo \"F\""'
    seated 'Name / Ann, / Bo,' "$ann_and_bo"
    refused 'Name / Bo, / Lee, Ann' '3: this row has more columns than the heading'
}

test_a_title_is_skipped_if_it_is_set_apart() {
    for rows in 'Game night, / , / Name,Phone / Ann,1 / Bo,2' 'Saved on,Friday /  / Name / Ann / Bo' \
        'Club / Saved on,Friday /  / Seat,Name / 1,Ann / 2,Bo' 'Players /  / Seat,Name / 1,Ann / 2,Bo'; do
        seated "$rows" "$ann_and_bo"
    done
}

test_an_empty_row_may_follow_a_heading_of_several_columns() {
    seated 'Name,Phone / , / Ann,1 / Bo,2' "$ann_and_bo"
}

test_a_heading_in_doubt() {
    in_doubt 'Players, / , / Seat,Student / 1,Ann / 2,Bo' 1 "'Players', 'Seat', 'Student'"
    in_doubt 'Players /  / Seat;Student / 1;Ann / 2;Bo' 1 "'Players', 'Seat', 'Student'"
    in_doubt 'Ann / Bo / Cy / Di /  / Players / Ed / Flo' 6 "'Ann', 'Players'"
    in_doubt 'Ann / Bo /  / Players / Ed / Flo' 4 "'Ann', 'Players'"
    in_doubt '# saved on Friday / Name / Ann / Bo' 2 "'# saved on Friday', 'Name'"
    in_doubt 'Club, / Seat,Name / 1,Ann / 2,Bo' 2 "'Club', 'Seat', 'Name'"
    for heading in 'First name' FirstName Nickname USERNAMES 'Surname (if any)'; do
        in_doubt "Player,$heading / 1,Ann / 2,Bo" 1 "'Player', '$heading'"
    done
    in_doubt 'Name,Player / Ann,Bo / Cy,Di' 1 "'Name', 'Player'"
    lacks "$err" 'add a first row'
}

test_the_one_column_that_is_filled() {
    for sheet in list.csv list.TSV; do
        for rows in 'Lee, Ann; / Bo;' '"Lee, Ann",, / Bo,,' '"","Lee, Ann" / ,Bo' '"Lee, Ann" / Bo' \
            '\tLee, Ann / \tBo' 'sep=; / Lee, Ann / Bo' 'sep=| / Lee, Ann| / Bo'; do
            seated "$rows" '"Lee, Ann", "Bo"'
        done
    done
    seated 'Lee, Ann / Bo' '"Lee, Ann", "Bo"'
}

test_a_declared_separator_is_the_only_one() {
    for line in 'sep=;' '"sep=;"' 'SEP=;;'; do
        seated "$line / Name, first;Name / 1;Lee, Ann / 2;Bo" '"Lee, Ann", "Bo"'
    done
    seated 'sep=\t / Lee, Ann / Bo' '"Lee, Ann", "Bo"'
    seated 'sep=arate / Bo' '"sep=arate", "Bo"'
}

test_a_second_table_is_refused() {
    advice='this row heads a second table; delete that table'
    refused 'Name / Ann / Bo / Name / Cy' "4: $advice"
    refused 'Name,Joined / Ann,9 / Bo,9 / , / Left,NAME / 10,Ann / 10,Bo' "5: $advice"
    refused 'Guest,Joined / Ann,9 / Bo,9 / , / Activity, / Guest,Left / Ann,10' "6: $advice" --column guest
}

test_what_may_be_a_heading_is_not_seated() {
    for heading in 'Name?' 'first_name' 'What is your name?' 'NAMES (all)' 'Name*'; do
        in_doubt "$heading / Ann / Bo" 1 "'$heading'"
    done
    in_doubt 'Players /  / Name / Ann / Bo' 3 "'Players', 'Name'"
    in_doubt 'Name / Ann / Players / Bo' 3 "'Name', 'Players'"
    in_doubt 'Players / First name,Phone / Ann,1 / Bo,2' 2 "'Players', 'First name', 'Phone'"
    in_doubt 'Players,2 / Chips,3 / , / Seat,Name / 1,Ann / 2,Bo' 4 "'Players', '2', 'Seat', 'Name'"
    refused 'Name,Role / Ann,Host / , / Bo,Player' "4: this row may head a second table, since it has the cell 'Player'"
    refused 'Name,Age,Notes / Ann,8, / Bo,9, / ,, / Al,3,needs name tag' \
        "5: this row may head a second table, since it has the cell 'needs name tag'"

    seated 'Ann / No Name' '"Ann", "No Name"'
    seated 'Nam Namesake Ename Namer Nameé / Bo' '"Nam Namesake Ename Namer Nameé", "Bo"'
    seated 'Kaname / McNamee' '"Kaname", "McNamee"'
    seated 'Player,Tournament / , / Kaname,Spring / McNamee,Spring' '"Kaname", "McNamee"'
    seated 'Name,Nickname / Ann,A / Bo,B' "$ann_and_bo"
    seated 'Name,Notes / Ann,her middle name / Bo,' "$ann_and_bo"
}

test_several_columns_need_a_heading() {
    for rows in 'Ann,1 / Bo,2' 'Ann;1 / Bo;2' 'Ann\t1 / Bo\t2' 'Ann|1 / Bo|2' '"Ann","1" / Bo' 'Ann,1 / Bo,2;'; do
        in_doubt "$rows" 1 "'Ann', '1'"
        has "$err" 'add a first row that heads every column'
    done
    refused 'Bo / Lee, Ann' '2: cannot tell'
    refused 'Bo,, / Cy; / ,Di' '3: cannot tell'
    refused 'Name,Phone / Bo,2 / Lee, Ann,1' '3: this row has more columns than the heading'
}

test_between_tabs_a_quote_is_mostly_text() {
    sheet=list.tsv
    seated 'Name\tTeam / Ann\tRed / Bo\t" / Cy\t" / Di\tBlue' '"Ann", "Bo", "Cy", "Di"'
    seated 'Name\tPizza / Ann\t12" / Bo\t" / Cy\t" / Di\t8"' '"Ann", "Bo", "Cy", "Di"'
    seated 'Name\tTeam\tPaid / Ann\t"\ty / Bo\t" / Cy' '"Ann", "Bo", "Cy"'
    seated 'Name\tTeam / "Big" Al\tRed / Bo\tRed' '"\"Big\" Al", "Bo"'
    seated 'Town\tTeam\tName / Leeds\tRed\tAnn / "\t"\tBo / "\tBlue\tCy / "\t"\tDi' '"Ann", "Bo", "Cy", "Di"'
    refused 'Name / " / Ann" / Bo' '2: a name cannot hold a line break'
    seated '"Big" Al / Bo' '"\"Big\" Al", "Bo"'
    seated 'Name\tNotes / "Jo ""JJ"" Kay"\t"likes / dice" / Bo\t' '"Jo \"JJ\" Kay", "Bo"'
}

test_between_tabs_full_lines_are_rows() {
    seated 'Note\tSize\tName / "big\t8"\tAnn / x\tx\tBo / x\tx\t"Cy"' '"Ann", "Bo", "Cy"'
    seated 'Name\tNote\tSize / Ann\t"big\tx / Bo\tx\t8"' "$ann_and_bo"
    seated 'Note\tName / "a\tb"\tAnn / x\tBo' "$ann_and_bo"
    advice='a quote joins lines that may each be a row'
    refused 'Name\tNote / Ann\t"big / Bo\tx / Cy\t8" / Di\tx' "2: $advice"
    refused 'Name\tNote / Ann\t"one / two\tthree" / Bo\tx' "2: $advice"
    refused 'Name\tNote\tPaid / Ann\t"big / Bo\t8" / Cy' "2: $advice"
    refused 'Name\t"Note / Ann\t8" / Bo\tx / Cy\tx' "1: $advice"
    seated 'Name,"Big" note / Ann,x / Bo,x' "$ann_and_bo"
}

test_a_separator_that_splits_all_rows_equally_comes_first() {
    rows='Name, Vorname;Telefon / Müller, Anna;123 / Bo;456'
    in_doubt "$rows" 1 "'Name, Vorname', 'Telefon'"
    seated "$rows" '"Müller, Anna", "Bo"' --column 'Name, Vorname'
    seated 'Name,Diet; allergies / Ann,none; x / Bo,fish; nuts' "$ann_and_bo"
}

test_a_lone_quote_that_may_hide_a_row_is_named() {
    seated 'Name,Size / Ann,x / Bo," / Cy / Di,8" / Ed,x' '"Ann", "Bo", "Ed"'
    has "$err" 'line 3: the lone quote in column 2 joins lines 3 to 5'
    seated 'Note,Name,Paid / ",Ann / ",Bo,y / x,Cy,y' '"Bo", "Cy"'
    has "$err" 'line 2: the lone quote in column 1 joins lines 2 to 3'
    for note in '" / see me / "' '"1 High St / Leeds, UK"' '", Jr."'; do
        seated "Name,Note / Ann,$note / Bo,x" "$ann_and_bo"
        equal "$(errors)" ''
    done
}

test_ditto_marks_between_commas_swallow_no_player() {
    advice='a lone quote may be a ditto mark; write out what it stands for'
    refused 'Name,Team / Ann,Red / Bo," / Cy," / Di,Blue' "3: $advice"
    refused 'Name;Team;Paid / Ann;Red;y / Bo; " ;y / Cy; " ;y' "3: $advice"
    refused 'Town,Name / Leeds,Ann / ",Bo / ",Cy / York,Di' "3: $advice"
    refused 'Name,Town / Ann," / Bo,"' "2: $advice"
    refused 'Town,Team,Name,Phone / Leeds,Red,Ann,1 / ",",Bo,2' "3: $advice"
    refused 'Town|Name|Team / Leeds|Ann|Red / "|Bo|"' "3: $advice"
    refused 'Name,Pizza / Ann," / Bo,8" / Cy,x' "2: $advice"
    refused 'Name,Team / "Lee, Ann"," / , / Bo," / Cy,x' "2: $advice"
    refused 'Name,Team / Ann,", / Bo,", / Cy,x,' "2: $advice"
    refused 'Name,Team,Paid / Ann," / Bo / Cy," / Di' "2: $advice"
    refused 'Name,Team / Ann,Red / Bo," / Cy / Di," / Ed,Blue' "3: $advice"
    refused 'Name\tTeam / Ann\tRed / Bo\t" / Cy / Di\t " / Ed\tBlue' "3: $advice"
    refused 'Name," / Ann," / Bo,x / Cy,x' "1: $advice"
}

test_a_lone_quote_opens_a_cell_unless_its_lines_are_full_rows() {
    for note in '" / "' '" / see me / "' '", Jr."' '"1 High St / Leeds, UK"' '"a / b,"' '","' '""""' \
        '" / a, b, c"' '" / ""a"" b,c"' '"a / sep=; / b;c"'; do
        seated "Name,Note / Ann,$note / Bo,x" "$ann_and_bo"
        seated "Name\tNote / Ann\t$note / Bo\tx" "$ann_and_bo"
    done
    refused 'Name\tNote\tPaid / Ann\t" / see me / " / Bo' '2: a lone quote may be a ditto mark'
}

test_advice_on_a_wide_row_names_no_separator() {
    sheet=list.tsv
    refused 'Name\tPhone / Ann\t1 / Bo\t2\t3' '3: this row has more columns than the heading; head them all'
    lacks "$err" comma
}

test_a_broken_cell_is_refused_at_its_line() {
    refused 'Bo / "Ann / Lee"' '2: a name cannot hold a line break'
    refused 'Name,Notes / Bo,"a / b" / Ann,"likes / Cy,' '4: a quote is left open'
    refused 'Bo / Cy / "' '3: a quote is left open'
    refused 'Bo / "JJ" Kay' '2: text follows a closing quote'
    refused "Name,Phone / Bo,1 / $(printf '%0256d' 0),2" '3: the name is too long'
}

test_an_endless_sheet_is_refused() {
    ln -s /dev/stdin $sheet
    expect 1 lcr odds --names $sheet < <(yes ,,,,,,,,,,)
    has "$err" endless
    expect 1 lcr play --names - --column Name < <(printf 'Name,Note\nAnn,"a\n' && yes '')
    has "$err" endless
}

run_tests
