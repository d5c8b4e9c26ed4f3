FROM python:3.11-slim AS build
RUN python -m venv /opt/ohhell
WORKDIR /src
COPY pyproject.toml requirements.txt README.md hatch_build.py ./
COPY ohhell ohhell
COPY games games
COPY players players
# As constraints, the pins leave out the development packages.
RUN --mount=type=cache,target=/root/.cache/pip /opt/ohhell/bin/pip install -c requirements.txt .

FROM python:3.11-slim
RUN useradd --uid 10001 --create-home ohhell && install -d -o ohhell /app /app/backups
COPY --from=build /opt/ohhell /opt/ohhell
COPY docker/beat_pulse.py /app/
ENV PATH=/opt/ohhell/bin:$PATH PYTHONUNBUFFERED=1
WORKDIR /app
USER 10001
EXPOSE 8000
CMD ["ohhell", "serve", "--host", "0.0.0.0", "--no-setup"]
