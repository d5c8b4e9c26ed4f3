import uuid

import django.core.validators
from django.db import migrations, models

import games.leagues.models.leagues
import players.names


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Attendance",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("table", models.PositiveSmallIntegerField(help_text="From 1.")),
                ("seat", models.PositiveSmallIntegerField(help_text="Orders a table clockwise.")),
            ],
            options={
                "ordering": ["table", "seat"],
            },
        ),
        migrations.CreateModel(
            name="League",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(max_length=64, validators=[players.names.validate_name])),
                (
                    "rules",
                    models.JSONField(
                        blank=True,
                        default=dict,
                        help_text="Options as for a new game. Each table resolves them.",
                    ),
                ),
                (
                    "decks",
                    models.PositiveSmallIntegerField(
                        default=1,
                        help_text="At a real table. Online there is one.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(8),
                        ],
                    ),
                ),
                (
                    "public",
                    models.BooleanField(
                        default=False,
                        help_text="Anyone with the address can see standings, ratings, results and names.",
                        verbose_name="public page",
                    ),
                ),
                ("created_at", models.DateTimeField(auto_now_add=True)),
            ],
            options={
                "ordering": ["name"],
            },
        ),
        migrations.CreateModel(
            name="Night",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("held_on", models.DateField(verbose_name="date")),
                ("created_at", models.DateTimeField(auto_now_add=True)),
            ],
            options={
                "verbose_name": "club night",
                "ordering": ["-held_on", "-created_at"],
            },
        ),
        migrations.CreateModel(
            name="Rating",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("rating", models.FloatField()),
                ("deviation", models.FloatField()),
                ("games", models.PositiveIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="RatingChange",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("rating", models.FloatField()),
                ("deviation", models.FloatField()),
                ("games", models.PositiveIntegerField()),
                ("change", models.FloatField()),
            ],
        ),
        migrations.CreateModel(
            name="RatingChore",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Result",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("table", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("voided", models.BooleanField(default=False)),
                ("void_reason", models.CharField(blank=True, max_length=200)),
            ],
        ),
        migrations.CreateModel(
            name="Season",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(max_length=64, validators=[players.names.validate_name])),
                ("starts_on", models.DateField(verbose_name="first day")),
                ("ends_on", models.DateField(verbose_name="last day")),
                (
                    "formula",
                    models.CharField(
                        choices=games.leagues.models.leagues._formulas,
                        default="place_points",
                        help_text="By place, the winner gets 100, the last 0, and the others even steps between, so every table averages 50. Tied players share the points of their places.",
                        max_length=20,
                    ),
                ),
                (
                    "best_results",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        help_text="Leave it empty to count every game.",
                        null=True,
                        validators=[django.core.validators.MinValueValidator(1)],
                        verbose_name="best results that count",
                    ),
                ),
                (
                    "minimum_games",
                    models.PositiveSmallIntegerField(
                        default=0, help_text="Whoever has played fewer is listed without a rank."
                    ),
                ),
                (
                    "first_tie_break",
                    models.CharField(
                        blank=True,
                        choices=games.leagues.models.leagues._tie_breaks,
                        default="wins",
                        max_length=20,
                        verbose_name="first tie-break",
                    ),
                ),
                (
                    "second_tie_break",
                    models.CharField(
                        blank=True,
                        choices=games.leagues.models.leagues._tie_breaks,
                        default="head_to_head",
                        max_length=20,
                        verbose_name="second tie-break",
                    ),
                ),
                (
                    "third_tie_break",
                    models.CharField(
                        blank=True,
                        choices=games.leagues.models.leagues._tie_breaks,
                        help_text="Players who are still level share their rank.",
                        max_length=20,
                        verbose_name="third tie-break",
                    ),
                ),
                ("closed", models.BooleanField(default=False)),
            ],
            options={
                "ordering": ["-starts_on"],
            },
        ),
        migrations.CreateModel(
            name="Upload",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(max_length=255)),
                ("content", models.BinaryField()),
                ("created_at", models.DateTimeField(auto_now_add=True)),
            ],
        ),
    ]
